// A dropped folder goes to the server as the zip that it would otherwise have been made into. Nothing is compressed.

const UTF8_NAMES = 0x800;
const FIRST_DAY = 0x21;

const REMAINDERS = Uint32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = remainder & 1 ? 0xedb88320 ^ (remainder >>> 1) : remainder >>> 1;
  return remainder;
});

function checksum(bytes) {
  let sum = ~0;
  for (let at = 0; at < bytes.length; at++) sum = REMAINDERS[(sum ^ bytes[at]) & 255] ^ (sum >>> 8);
  return ~sum >>> 0;
}

const short = (number) => [number & 255, (number >>> 8) & 255];
const long = (number) => [...short(number), ...short(number >>> 16)];

/** `files` are pairs of a path and a file. */
export async function zipped(files) {
  const [parts, directory] = [[], []];
  let offset = 0;
  for (const [path, file] of files) {
    const name = new TextEncoder().encode(path);
    const sum = checksum(new Uint8Array(await file.arrayBuffer()));
    const about = [...[20, UTF8_NAMES, 0, 0, FIRST_DAY].flatMap(short), ...[sum, file.size, file.size].flatMap(long), ...[name.length, 0].flatMap(short)];
    const header = Uint8Array.from([...long(0x04034b50), ...about, ...name]);
    parts.push(header, file);
    directory.push(Uint8Array.from([...long(0x02014b50), ...short(20), ...about, ...[0, 0, 0].flatMap(short), ...long(0), ...long(offset), ...name]));
    offset += header.length + file.size;
  }
  const size = directory.reduce((total, each) => total + each.length, 0);
  const end = [...long(0x06054b50), ...[0, 0, files.length, files.length].flatMap(short), ...long(size), ...long(offset), ...short(0)];
  return new Blob([...parts, ...directory, Uint8Array.from(end)]);
}
