import yargs from "yargs";
import { analyzeCommand } from "./commands/analyze.ts";

await yargs(process.argv.slice(2)).command(analyzeCommand).parseAsync();
