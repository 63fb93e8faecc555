// The entry of elements.min.js. A page with no bundler finds these in the global `initlab`.

import './index.js';

export { load, restore, save, toRows } from 'initlab';
