// Both initialisers and a fit, on a lab or a worker. Every environment must give the same text.
export async function exercise(lab) {
  const x = Array.from({ length: 90 }, (_, i) => [(i * 37) % 19, ((i * 11) % 7) + 9 * (i % 2), (i * i) % 13]);
  const labels = x.map((_, i) => i % 2);
  const line = await lab.initPerceptron(x, labels, { method: 'random', seed: 7 });
  const trained = await lab.trainPerceptron(line, x, labels);
  const sheet = await lab.initGtm(x, { sample: 'gaussian', latent: 50, seed: 7 });
  const fit = await lab.fitGtm(x, { maxIterations: 10, seed: 7 });
  return [line, trained.model, sheet, fit.model].map((model) => model.weights.data.join()).join('\n');
}
