// The build gives such a file as its text.
declare module "*.hexlog" {
  const text: string;
  export default text;
}
