// Modules that scripts/lib/bundle.mjs supplies at build time.

declare module '#core/glue' {
  export default function createModule(settings: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
  }): Promise<import('./table/native.js').TableNative & import('./features.js').ProbeNative>;
}

declare module '#core/wasm' {
  const text: string;
  export default text;
}

declare module '#core/file' {
  /** Where the package has the same binary as a file. */
  const name: string;
  export default name;
}

declare module '#core/thread' {
  const source: string;
  export default source;
}
