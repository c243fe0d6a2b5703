# Compares the plugin with Clew's default @@kind@@. After mvn package: @@trial@@
name: @@artifact@@
repetitions: 10
budget: {simulations: 60000}
training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
algorithm: {type: genetic}
tests:
  unseen: {generator: kruskal, size: 10x10, count: 200}
variants:
  clew-default: {}
  "@@id@@": {@@setting@@: "@@id@@"}
