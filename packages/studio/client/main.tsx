import { render } from "preact";
import { App } from "./components/app.tsx";
import { ignoreStrayClicks } from "./double-clicks.ts";
import { onKey } from "./keyboard.ts";
import { connect, isAimless } from "./state.ts";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/fields.css";
import "./styles/picker.css";
import "./styles/table.css";
import "./styles/advice.css";

connect();
ignoreStrayClicks();
addEventListener("keydown", onKey);
addEventListener("mousedown", () => {
  isAimless.value = false;
});
render(<App />, document.body);
