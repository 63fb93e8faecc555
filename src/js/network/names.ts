export const ACTIVATIONS = ['tanh', 'relu', 'sigmoid', 'linear'] as const;
export const METHODS = [
  'zero',
  'constant',
  'normal',
  'lecun',
  'glorot',
  'he',
  'orthogonal',
  'pairs',
  'pytorch',
] as const;
export const DISTRIBUTIONS = ['normal', 'uniform'] as const;
export const STOP_REASONS = ['limit', 'stopped', 'diverged'] as const;
