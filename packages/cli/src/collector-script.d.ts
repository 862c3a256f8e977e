/** The bundler turns a shell script into its text. */
declare module "*.sh" {
  const text: string;
  export default text;
}
