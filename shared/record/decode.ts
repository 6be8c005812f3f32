/** An editor may save a file again as UTF-16, or in Windows' own code page. */
export function decodeGameFile(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  const text = new TextDecoder().decode(bytes);
  // One sound letter beyond ASCII shows that the file is UTF-8, and that any bad byte in it is damage.
  const isCodePage = text.includes('\uFFFD') && !/[^\p{ASCII}\uFFFD]/u.test(text);
  return isCodePage ? new TextDecoder('windows-1252').decode(bytes) : text;
}
