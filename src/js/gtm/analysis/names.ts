// The names of the enums in src/bindings/analysis.cpp.

export const CONTRAST_KINDS = ['level', 'high', 'low', 'middling', 'gap'] as const;
