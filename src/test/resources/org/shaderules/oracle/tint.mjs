// Serves Tint to TintProcess.java: {command, argument} on a line of standard input, "reply {value or error}" back.
// The one argument is Dawn's backend: "null" only compiles, "vulkan" also runs.
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const reply = (message) => process.stdout.write(`\nreply ${JSON.stringify(message)}\n`);

function quit(reason) {
  console.error(reason.split('\n')[0]);
  process.exit(1);
}

async function connect(backend) {
  // Unlike import, require looks in NODE_PATH.
  const webgpu = await import(pathToFileURL(createRequire(import.meta.url).resolve('webgpu')));
  Object.assign(globalThis, webgpu.globals);
  // Dawn shuts down when this object is collected.
  globalThis.dawn = webgpu.create([`backend=${backend}`]);
  const adapter = await dawn.requestAdapter();
  if (!adapter) throw new Error(`Dawn finds no ${backend} adapter`);
  return adapter.requestDevice({ requiredFeatures: Array.from(adapter.features) });
}

const device = await connect(process.argv[2]).catch((error) => quit(error.message));
// Going on would be worse: a lost device reports no errors.
device.lost.then(({ message }) => quit(`device lost: ${message}`));

async function strictly(work) {
  device.pushErrorScope('internal');
  device.pushErrorScope('validation');
  const value = work();
  const invalid = await device.popErrorScope();
  const internal = await device.popErrorScope();
  if (invalid ?? internal) throw new Error((invalid ?? internal).message);
  return value;
}

function dispatch(module, storage) {
  const entry = { binding: 0, visibility: GPUShaderStage.COMPUTE, buffer: { type: 'storage' } };
  const bindings = device.createBindGroupLayout({ entries: [entry] });
  const pipeline = device.createComputePipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts: [bindings] }),
    compute: { module, entryPoint: 'main' },
  });
  const commands = device.createCommandEncoder();
  const pass = commands.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: bindings, entries: [{ binding: 0, resource: { buffer: storage } }] }));
  pass.dispatchWorkgroups(1);
  pass.end();
  return commands;
}

const batches = [];
let parsed = 0;

const commands = {
  async validate(code) {
    await strictly(() => device.createShaderModule({ code }));
    return true;
  },

  async run({ code, buffer }) {
    const input = new Int32Array(buffer);
    const size = input.byteLength;
    const usage = GPUBufferUsage;
    const storage = device.createBuffer({ size, usage: usage.STORAGE | usage.COPY_DST | usage.COPY_SRC });
    const readable = device.createBuffer({ size, usage: usage.MAP_READ | usage.COPY_DST });
    try {
      await strictly(() => {
        device.queue.writeBuffer(storage, 0, input);
        const work = dispatch(device.createShaderModule({ code }), storage);
        work.copyBufferToBuffer(storage, 0, readable, 0, size);
        device.queue.submit([work.finish()]);
      });
      // A shader that never ends cannot be cancelled, and would block an orderly exit too.
      const deadline = setTimeout(() => process.kill(process.pid, 'SIGKILL'), 60_000);
      await readable.mapAsync(GPUMapMode.READ).finally(() => clearTimeout(deadline));
      return Array.from(new Int32Array(readable.getMappedRange()));
    } finally {
      storage.destroy();
      readable.destroy();
    }
  },

  async keep(sources) {
    for (const source of sources) await commands.validate(source);
    return batches.push(sources) - 1;
  },

  // Dawn caches modules by their text, so each gets a comment that none had before. Waiting for errors would add more
  // than a small shader takes, which is why keep looks for them.
  parse(batch) {
    for (const source of batches[batch]) device.createShaderModule({ code: `${source}\n//${parsed++}` });
    return true;
  },
};

reply({ value: true });
for await (const line of createInterface({ input: process.stdin })) {
  const { command, argument } = JSON.parse(line);
  try {
    reply({ value: await commands[command](argument) });
  } catch (error) {
    reply({ error: error.message });
  }
}
process.exit(0);
