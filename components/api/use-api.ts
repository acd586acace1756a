import {
  type QueryKey,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryOptions,
  type UseQueryResult,
} from "@tanstack/react-query";
import type { Page } from "@/lib/contracts/fields";
import type { ReplyOf, RequestOf, RouteName } from "@/lib/contracts/routes";
import { afterPaint } from "./after-paint";
import { api } from "./api";
import { type ApiError, valueOrThrow } from "./api-error";

export function apiQuery<Name extends RouteName>(
  name: Name,
  request: RequestOf<Name>,
): { queryKey: QueryKey; queryFn: () => Promise<ReplyOf<Name>> } {
  return { queryKey: [name, request], queryFn: async () => valueOrThrow(await api(name, request)) };
}

/** Reads a route. Inside the console, it is read again whenever the account changes. */
export function useApi<Name extends RouteName>(
  name: Name,
  request: RequestOf<Name>,
  options?: Omit<UseQueryOptions<ReplyOf<Name>>, "queryKey" | "queryFn">,
): UseQueryResult<ReplyOf<Name>> {
  return useQuery({ ...apiQuery(name, request), ...options });
}

/** Reads a list page by page. `data` holds the items of all pages so far. */
export function useApiList<Name extends RouteName, Item>(
  name: Name,
  request: RequestOf<Name> & { query?: object },
  /** Pass `(page) => page`: it shows the checker that the route's reply is a page, and of what. */
  asPage: (reply: ReplyOf<Name>) => Page<Item>,
  options?: { staleTime: "static"; gcTime: number },
): UseInfiniteQueryResult<Item[]> {
  return useInfiniteQuery({
    queryKey: [name, request, "pages"],
    initialPageParam: "",
    queryFn: async ({ pageParam }) => {
      const query = { ...request.query, cursor: pageParam || undefined };
      return asPage(valueOrThrow(await api(name, { ...request, query })));
    },
    getNextPageParam: (page) => page.next_cursor,
    select: itemsOf,
    ...options,
  });
}

function itemsOf<Item>({ pages }: { pages: Page<Item>[] }): Item[] {
  return pages.flatMap((page) => page.items);
}

/** For a mutation's `onSettled`: reads all that is on screen again, once the mutation's own result has been shown. */
export function useRefresh(): () => void {
  const client = useQueryClient();
  return () => void afterPaint(() => void client.invalidateQueries());
}

/** Calls a route that changes something. Whatever the answer, all that is on screen is then read again. */
export function useApiMutation<Name extends RouteName>(
  name: Name,
): UseMutationResult<ReplyOf<Name>, ApiError, RequestOf<Name>> {
  return useMutation({
    mutationFn: async (request: RequestOf<Name>) => valueOrThrow(await api(name, request)),
    onSettled: useRefresh(),
  });
}
