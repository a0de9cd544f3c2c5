import type { ComponentChildren } from "preact";
import type { Fetched } from "../state/useResult";
import { Button } from "./Button";
import { Failure, Loading } from "./Notice";

interface Props<T> {
  request: Fetched<T | undefined>;
  children: (data: T) => ComponentChildren;
}

/** Shows the answer, its progress or its failure. An old answer fades until the new one comes. */
export function Await<T>({ request, children }: Props<T>) {
  if (request.error) {
    return (
      <Failure title="This cannot be shown" message={request.error}>
        <Button label="Try again" onClick={request.retry} />
      </Failure>
    );
  }
  if (!request.data) return <Loading progress={request.progress} />;
  return (
    <div class="answer" aria-busy={request.isLoading}>
      {children(request.data)}
    </div>
  );
}
