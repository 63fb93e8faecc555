import wasmFile from '#core/file';
import createModule from '#core/glue';
import { InitlabError, messageOf } from './errors.js';
import { checkArithmetic, type ProbeNative } from './features.js';
import type { TableNative } from './table/native.js';

export async function instantiate(module: WebAssembly.Module): Promise<TableNative> {
  const native = await new Promise<TableNative & ProbeNative>((resolve, reject) => {
    createModule({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
      },
    }).then(resolve, reject);
  }).catch((cause) => {
    const message = `the WebAssembly did not start; is it this version's ${wasmFile}? ${messageOf(cause)}`;
    throw new InitlabError('load-failed', message, { cause });
  });
  checkArithmetic(native);
  return native;
}
