import { cpus } from 'node:os';
import { cases } from './cases.mjs';

const wanted = process.argv[2] ?? '';
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
console.log('| Work | Peer | Peer, ms | initlab, ms | Speed-up | Target |\n|---|---|--:|--:|--:|--:|');
for (const [work, peerName, target, measure] of cases.filter(([name]) => name.includes(wanted))) {
  const { peer, ours } = measure();
  const ratio = peer / ours;
  const verdict = target ? `${target}×${ratio < target ? ', missed' : ''}` : '';
  console.log(
    `| ${work} | ${peerName} | ${peer.toFixed(1)} | ${ours.toFixed(1)} | ${ratio.toPrecision(2)}× | ${verdict} |`,
  );
}
