import { render } from "preact";
import { App } from "./components/app.tsx";
import { onKey } from "./keyboard.ts";
import { connect } from "./state.ts";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/fields.css";
import "./styles/picker.css";
import "./styles/table.css";
import "./styles/advice.css";

connect();
addEventListener("keydown", onKey);
render(<App />, document.body);
