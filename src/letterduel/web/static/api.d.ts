// The API's types, as Api.HangmanView and so on. `make lint` generates them from its description.

import type { paths } from "generated-api";

export * from "generated-api";
export as namespace Api;

type Method = "get" | "post" | "put" | "delete";
type Operations = {
  [Path in keyof paths]: {
    [M in Method]: Path extends `/api/v1${infer Rest}`
      ? [route: `${Uppercase<M>} ${Rest}`, operation: paths[Path][M]]
      : never;
  }[Method];
}[keyof paths];
type Routes = { [Pair in Extract<Operations, [string, object]> as Pair[0]]: Pair[1] };
type Success<Responses> = Responses[keyof Responses & (200 | 201)];
type PartsOfPath<Parameters> = Parameters extends { path: infer Parts } ? Parts : unknown;
type Json<Content> = Content extends { content: { "application/json": infer Value } }
  ? Value
  : Blob;

/** Such as "POST /games/{id}/moves". */
export type Route = keyof Routes;
export type Answer<R extends Route> = Json<Success<Routes[R]["responses"]>>;
export type Question<R extends Route> = PartsOfPath<Routes[R]["parameters"]> & {
  query?: Routes[R]["parameters"]["query"];
  body?: Json<Routes[R]["requestBody"] & {}>;
  token?: string | null;
  signal?: AbortSignal;
  /** Nobody asked for it, so the page does not show that it waits. */
  isQuiet?: boolean;
};
