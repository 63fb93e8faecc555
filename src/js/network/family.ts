import type { Family, Methods } from '../family.js';
import { unwrap } from '../reply.js';
import type { NetworkLab } from './lab.js';
import { initNetwork, inspectNetwork, trainNetwork } from './methods.js';
import { featureCount, networkModel } from './model.js';
import type { NetworkNative } from './native.js';
import type { Network } from './types.js';

const methods: Methods<NetworkLab<'here'>, NetworkNative> = { initNetwork, trainNetwork, inspectNetwork };

export const networkFamily: Family<Network, NetworkNative> = {
  kind: 'network',
  checkModel: networkModel,
  featureCount,
  methods,
  classifier: {
    score: ({ native }, model, x) => unwrap(native.scoreNetwork(model, x)),
    classify: ({ native }, model, x) =>
      Array.from(unwrap(native.classifyNetwork(model, x)), (code) => model.classes[code]),
  },
};
