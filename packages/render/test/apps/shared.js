export const PAGE = 10;

/** Some jobs from `offset` on, and how many there are in all. The page's own query goes along. */
export const fetchJobs = async (offset, limit = PAGE) => {
  const response = await fetch(`/api/jobs?offset=${offset}&limit=${limit}${location.search.replace("?", "&")}`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
};

/** The last part of /react/load-more. */
export const appName = location.pathname.split("/")[2];
