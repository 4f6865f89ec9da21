import fc from "fast-check";

// Property tests see the same cases on every run.
fc.configureGlobal({ seed: 20261230 });
