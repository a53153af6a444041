import { createApp, h, ref } from "vue";
import { fetchPage } from "./feeds.js";

createApp({
  setup() {
    const pages = ref([]);
    const jobs = () => pages.value.flatMap((page) => page.jobs);
    const more = async () => pages.value.push(await fetchPage(pages.value.at(-1), jobs().length));
    const row = ({ id, title, company }) =>
      h("li", { key: id }, [h("h2", title), h("span", { class: "company" }, company)]);
    more();
    return () =>
      h("main", [
        h("h1", "Jobs"),
        h("ul", jobs().map(row)),
        pages.value.at(-1)?.next ? h("button", { onClick: more }, "Load more") : null,
      ]);
  },
}).mount("#app");
