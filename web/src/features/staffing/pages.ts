interface Page {
  nodes: { id: string }[];
}

interface Paged<Data> {
  fetchMore(options: {
    variables: { after: string | null };
    updateQuery: (shown: Data, next: { fetchMoreResult: Data }) => Data;
  }): Promise<unknown>;
}

/** The rows so far and the next page, as one list. */
function joined(shown: Page, next: Page): Page {
  const ids = new Set(shown.nodes.map(({ id }) => id));
  return { ...next, nodes: [...shown.nodes, ...next.nodes.filter(({ id }) => !ids.has(id))] };
}

/** The `fetchMore` of a list whose pages the cache does not join. */
export function moreOf<Field extends string, Data extends Record<Field, Page>>(
  query: { data: Data | undefined } & NoInfer<Paged<Data>>,
  field: Field,
): (options: { variables: { after: string | null } }) => Promise<unknown> {
  return (options) =>
    query.fetchMore({
      ...options,
      updateQuery: (shown, { fetchMoreResult }) => ({
        ...shown,
        [field]: joined(shown[field], fetchMoreResult[field]),
      }),
    });
}
