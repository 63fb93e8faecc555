// The functions of src/bindings/network.cpp and network_training.cpp.

import type { Reply, Trainer } from '../reply.js';
import type { CoreEncoderOptions, NativeTable } from '../table/native.js';
import type { EncodingOptions, Matrix, TableOptions } from '../types.js';
import type {
  InitNetworkOptions,
  Network,
  NetworkInspection,
  NetworkProgress,
  NetworkTraining,
  TrainNetworkOptions,
} from './types.js';

export type CoreNetworkOptions = Omit<InitNetworkOptions, keyof EncodingOptions> & { seed: number };
export type CoreNetworkRule = Omit<TrainNetworkOptions, keyof TableOptions | 'onProgress'>;

type CoreNetwork = Omit<Network, 'kind' | 'classes' | 'columns'>;
type CoreNetworkTraining = Omit<NetworkTraining, 'model'> & { model: CoreNetwork };

export interface NetworkNative {
  initNetwork(
    x: NativeTable,
    labels: Int32Array,
    options: CoreNetworkOptions & CoreEncoderOptions,
  ): Reply<CoreNetwork>;
  networkTrainer(
    model: Network,
    x: NativeTable,
    labels: Int32Array,
    rule: CoreNetworkRule,
  ): Reply<Trainer<NetworkProgress, CoreNetworkTraining>>;
  inspectNetwork(model: Network, x: NativeTable, labels: Int32Array): Reply<NetworkInspection>;
  scoreNetwork(model: Network, x: NativeTable): Reply<Matrix>;
  classifyNetwork(model: Network, x: NativeTable): Reply<Int32Array>;
}
