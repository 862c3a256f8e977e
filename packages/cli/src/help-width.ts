/** Stands in for string-width under yargs. That library takes 20 ms to start, and the help is all ASCII. */
export default function helpWidth(text: string): number {
  return text.length;
}
