import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { fetchPage } from "./feeds.js";

function Board() {
  const [pages, setPages] = useState([]);
  const jobs = pages.flatMap((page) => page.jobs);
  const more = async () => setPages([...pages, await fetchPage(pages.at(-1), jobs.length)]);
  useEffect(() => void fetchPage(undefined, 0).then((page) => setPages([page])), []);
  return (
    <main>
      <h1>Jobs</h1>
      <ul>
        {jobs.map(({ id, title, company }) => (
          <li key={id}>
            <h2>{title}</h2>
            <span className="company">{company}</span>
          </li>
        ))}
      </ul>
      {pages.at(-1)?.next && (
        <button type="button" onClick={more}>
          Load more
        </button>
      )}
    </main>
  );
}

createRoot(document.getElementById("app")).render(<Board />);
