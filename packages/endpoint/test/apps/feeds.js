// How each board asks for the page after `last`, its previous answer, when it has `count` jobs.
const QUERY =
  "query Jobs($after: String) { jobs(first: 10, after: $after) { edges { cursor node {id title company salary} } pageInfo {endCursor hasNextPage} } }";

const get = async (url, options) => (await fetch(url, options)).json();

async function cursor(last, _, options) {
  const answer = await get(`/api/jobs?limit=10${last ? `&after=${encodeURIComponent(last.next)}` : ""}`, options);
  return { jobs: answer.jobs, next: answer.nextCursor };
}

const FEEDS = {
  cursor,
  async offset(_, count) {
    const { results, total } = await get(`/api/search?offset=${count}&limit=10&_=${Date.now()}`);
    return { jobs: results, next: count + results.length < total };
  },
  async graphql(last) {
    const body = JSON.stringify({ operationName: "Jobs", variables: { after: last?.next ?? null }, query: QUERY });
    const { data } = await get("/graphql", { method: "POST", headers: { "content-type": "application/json" }, body });
    const { edges, pageInfo } = data.jobs;
    return { jobs: edges.map(({ node }) => node), next: pageInfo.hasNextPage && pageInfo.endCursor };
  },
  async guarded(last, count) {
    const { accessToken } = await get("/api/session");
    return cursor(last, count, { headers: { authorization: `Bearer ${accessToken}` } });
  },
};

// Longer than a page of jobs, and not what the page shows.
get("/api/vendors");

export const fetchPage = FEEDS[location.pathname.split("/")[2]];
