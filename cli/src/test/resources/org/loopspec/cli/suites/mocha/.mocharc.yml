require:
  - ./hooks.js
