import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { appName, fetchJobs } from "./shared.js";

const Job = ({ job, style }) => (
  <li className="job" style={style}>
    <h2>
      <a href={`/react/job/${job.id}`}>{job.title}</a>
    </h2>
    <span className="company">{job.company}</span> <span className="salary">${job.salary}</span>
  </li>
);

const Jobs = ({ jobs }) => (
  <ul className="jobs">
    {jobs.map((job) => (
      <Job key={job.id} job={job} />
    ))}
  </ul>
);

function useJobs(limit) {
  const [{ jobs, total, isBusy }, set] = useState({ jobs: [], total: 0, isBusy: true });
  const more = async () => {
    set({ jobs, total, isBusy: true });
    const next = await fetchJobs(jobs.length, limit).catch(() => ({ jobs: [], total }));
    set({ jobs: [...jobs, ...next.jobs], total: next.total, isBusy: false });
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: the first jobs are fetched once
  useEffect(() => void more(), []);
  return { jobs, hasMore: jobs.length < total, isBusy, more };
}

/** Its button has no telling name, and stands behind others that must come to nothing. */
function LoadMore() {
  const { jobs, hasMore, isBusy, more } = useJobs();
  return (
    <>
      <Jobs jobs={jobs} />
      <form action="/subscribe" method="post">
        <input name="email" /> <button type="submit">Subscribe</button>
      </form>
      <a href="/about">About us</a>
      {hasMore && (
        <button type="button" disabled={isBusy} onClick={more}>
          {isBusy ? "…" : "さらに表示"}
        </button>
      )}
    </>
  );
}

/** A few elements show whichever rows are in view. */
function Reused() {
  const { jobs } = useJobs(100);
  const [first, setFirst] = useState(0);
  return (
    <div
      style={{ height: 500, overflow: "auto" }}
      onScroll={({ target }) => setFirst(Math.floor(target.scrollTop / 80))}
    >
      <ul className="jobs" style={{ height: jobs.length * 80, position: "relative", margin: 0 }}>
        {jobs.slice(first, first + 8).map((job, slot) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: that is what reuses the elements
          <Job key={slot} job={job} style={{ position: "absolute", top: (first + slot) * 80, height: 80 }} />
        ))}
      </ul>
    </div>
  );
}

function Paged() {
  const page = Number(new URLSearchParams(location.search).get("page") ?? 1);
  const [answer, setAnswer] = useState();
  useEffect(() => void fetchJobs((page - 1) * 3, 3).then(setAnswer), [page]);
  if (!answer) return <p>Loading…</p>;
  return (
    <>
      <Jobs jobs={answer.jobs} />
      {page < 2 && (
        <a rel="next" href={`?page=${page + 1}`}>
          Next
        </a>
      )}
    </>
  );
}

function Detail() {
  const [job, setJob] = useState();
  useEffect(() => void fetchJobs(location.pathname.split("/")[3] - 1, 1).then(({ jobs }) => setJob(jobs[0])), []);
  if (!job) return <p>Loading…</p>;
  return (
    <article>
      <h2>{job.title}</h2>
      <p>
        Employer: <b className="employer">{job.company}</b>
      </p>
    </article>
  );
}

const App = { "load-more": LoadMore, reused: Reused, paged: Paged, job: Detail }[appName];
createRoot(document.getElementById("app")).render(
  <main>
    <h1>Jobs</h1>
    <App />
  </main>,
);
