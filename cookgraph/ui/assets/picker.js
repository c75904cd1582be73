// Runs inside a gr.HTML, which provides `element` and `trigger`.
const encode = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });

element.addEventListener("change", async ({ target: input }) => {
  const files = [...input.files];
  if (files.reduce((sum, file) => sum + file.size, 0) > input.dataset.megabytes * 2 ** 20) {
    alert(input.dataset.tooLarge);
  } else if (files.length) {
    await Promise.all(files.map(encode)).then(
      (encoded) => trigger("upload", { files: encoded }),
      () => alert(input.dataset.unreadable),
    );
  }
  input.value = ""; // so that the same file can be picked again
});
