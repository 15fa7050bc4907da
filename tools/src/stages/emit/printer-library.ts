// The library is CommonJS, for which esbuild, tsx and Node each give `import()` a different result.
// For this module they agree.
export { compile } from "json-schema-to-typescript";
