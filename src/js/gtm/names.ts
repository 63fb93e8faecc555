export const LATENT_SAMPLES = ['regular', 'uniform', 'gaussian'] as const;
export const BASES = ['gaussian', 'tps', 'r4logr', 'spline'] as const;
export const STARTS = ['neighbours', 'pca', 'random'] as const;
export const START_STAGES = ['reduce', 'landmarks', 'layout', 'sheet'] as const;
export const SHEET_STARTS = ['flat', 'neighbours'] as const;
export const NOISE_FLOOR_KINDS = ['guard', 'validated'] as const;
export const TOLERANCE_RULES = ['fixed', 'scaled'] as const;
