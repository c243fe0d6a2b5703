// Saves a chart from the page itself, so that the page need not hold each one three times.
const PRINT_SCALE = 3;

function save(name, address) {
  Object.assign(document.createElement("a"), { download: name, href: address }).click();
}

document.addEventListener("click", async ({ target }) => {
  const format = target.dataset.save;
  if (!format) return;
  const figure = target.closest("figure");
  const name = `${figure.dataset.name}.${format}`;
  const svg = new XMLSerializer().serializeToString(figure.querySelector("svg"));
  const address = "data:image/svg+xml;charset=utf-8," + encodeURIComponent(svg);
  if (format === "svg") return save(name, address);
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = PRINT_SCALE * image.width;
  canvas.height = PRINT_SCALE * image.height;
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  save(name, canvas.toDataURL("image/png"));
});
