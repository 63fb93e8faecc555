// The package's main entry needs a browser. Its UMAP, which is Rust as WebAssembly, has a file of its own.
const { createUMAP } = await import(new URL('umap.js', import.meta.resolve('embedding-atlas')));

/** A map with the default settings and a fixed seed, from one run, as `best` gives it. */
export async function umap(x) {
  const data = Float32Array.from(x.flat());
  const began = performance.now();
  const layout = await createUMAP(x.length, x[0].length, 2, data, { seed: 1 });
  await layout.run();
  const value = x.map((_, i) => [...layout.embedding.subarray(2 * i, 2 * i + 2)]);
  const ms = performance.now() - began;
  layout.destroy();
  return { ms, value };
}
