// What every page does besides showing its widgets.
import "./night.js";
import "./offline.js";
import "./search.js";
import "./tabs.js";
import "./turning.js";
