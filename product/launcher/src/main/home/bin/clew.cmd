@echo off
rem Starts Clew on the JDK 25 in JAVA_HOME, or else on the PATH. CLEW_OPTS may hold options for the JVM, such as -Xmx8g.
setlocal
set "clew_lib=%~dp0..\lib"
set "clew_java=java"
if defined JAVA_HOME set "clew_java=%JAVA_HOME%\bin\java"

set "clew_short="
for /f "usebackq eol=# tokens=1,2" %%a in ("%clew_lib%\short-commands.txt") do if "%~1"=="%%a" (
  if "%%b"=="" set "clew_short=-XX:TieredStopAtLevel=1"
  if "%%b"=="%~2" set "clew_short=-XX:TieredStopAtLevel=1"
)
rem With --cluster, the workers do all the simulating.
for %%a in (%*) do if "%%~a"=="--cluster" set "clew_short=-XX:TieredStopAtLevel=1"
"%clew_java%" "@%clew_lib%\jvm.options" %clew_short% %CLEW_OPTS% -jar "%clew_lib%\clew.jar" %*
exit /b %errorlevel%
