// Runs a network with ONNX Runtime, and returns its answer at once.
//
// The runtime's own JavaScript only gives promises, for which a search in Python can't wait. Its
// WebAssembly core is synchronous, so this calls the core. package.json pins the version.

import createRuntime from "../vendor/onnxruntime.js";

const FLOAT = 1;
const ON_CPU = 1;
const LOG_ERRORS = 3;
const OPTIMISE_ALL = 99;

/** @param {Uint8Array} wasmBinary */
export async function startRuntime(wasmBinary) {
  const core = await createRuntime({ wasmBinary, numThreads: 1, locateFile: String });

  /** A handle is zero after a failure, and a status is zero after a success. @param {unknown} good */
  function check(good) {
    if (good) return;
    const slots = words([0, 0]);
    core._OrtGetLastError(slots, slots + 4);
    throw new Error(core.UTF8ToString(read(slots, 2)[1]));
  }

  /** Copy to the stack. @param {number[]} values @returns {number} */
  function words(values) {
    const address = core.stackAlloc(4 * values.length);
    core.HEAPU32.set(values, address / 4);
    return address;
  }

  /** @param {number} address @param {number} count @returns {number[]} */
  const read = (address, count) => [...core.HEAPU32.subarray(address / 4, address / 4 + count)];

  /** Copy to the heap. @param {Uint8Array} bytes @returns {number} */
  function copy(bytes) {
    const address = core._malloc(bytes.length);
    core.HEAPU8.set(bytes, address);
    return address;
  }

  /** @param {[Uint8Array, number[]]} input Its bytes and its shape. */
  function makeInput([bytes, shape]) {
    const [data, sizes] = [copy(bytes), words(shape)];
    const tensor = core._OrtCreateTensor(FLOAT, data, bytes.length, sizes, shape.length, ON_CPU);
    return { data, tensor };
  }

  /** @param {number} tensor */
  function takeOutput(tensor) {
    const slots = words([0, 0, 0, 0]);
    check(!core._OrtGetTensorData(tensor, slots, slots + 4, slots + 8, slots + 12));
    const [, data, sizes, rank] = read(slots, 4);
    const shape = read(sizes, rank);
    const bytes = core.HEAPU8.slice(data, data + shape.reduce((all, size) => all * size, 4));
    core._OrtFree(sizes);
    core._OrtReleaseTensor(tensor);
    return { shape, bytes };
  }

  /** @param {Uint8Array} model */
  function openSession(model) {
    const options = core._OrtCreateSessionOptions(OPTIMISE_ALL, 1, 1, 0, 0, 0, 0, LOG_ERRORS, 0, 0);
    const session = core._OrtCreateSession(copy(model), model.length, options);
    check(session);
    const slots = words([0, 0]);
    check(!core._OrtGetInputOutputCount(session, slots, slots + 4));
    const [inputCount, outputCount] = read(slots, 2);
    const names = Array.from({ length: inputCount + outputCount }, (_, index) => {
      check(!core._OrtGetInputOutputMetadata(session, index, slots, slots + 4));
      return read(slots, 1)[0];
    });
    const [inputNames, outputNames] = [names.slice(0, inputCount), names.slice(inputCount)];

    /** @param {[Uint8Array, number[]][]} arrays */
    return (arrays) => {
      const [stack, inputs] = [core.stackSave(), arrays.map(makeInput)];
      try {
        const outputs = words(outputNames.map(() => 0));
        check(
          !core._OrtRun(
            session,
            words(inputNames),
            words(inputs.map((input) => input.tensor)),
            inputCount,
            words(outputNames),
            outputCount,
            outputs,
            0,
          ),
        );
        return read(outputs, outputCount).map(takeOutput);
      } finally {
        for (const { data, tensor } of inputs) {
          core._OrtReleaseTensor(tensor);
          core._free(data);
        }
        core.stackRestore(stack);
      }
    };
  }

  check(!core._OrtInit(1, LOG_ERRORS));
  return { openSession };
}
