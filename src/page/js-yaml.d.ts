// The little that we use of js-yaml, which comes without types.
declare module "js-yaml" {
  interface Options {
    schema: unknown;
    listener(event: string, state: { result: unknown; position: number }): void;
  }
  export function loadAll(text: string, options: Options): unknown[];
  export const FAILSAFE_SCHEMA: { extend(more: { implicit: unknown[] }): unknown };
  export const types: { null: unknown };
  export class YAMLException extends Error {
    mark?: { line: number };
  }
}
