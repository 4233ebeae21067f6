import js from '@eslint/js';
import globals from 'globals';

export default [
  // Sample programs, and the scripts that must also run on Node 10.
  { ignores: ['**/target/', '**/src/test/resources/', '**/warm-up.js', '**/conformance/{noise,page,points,replay}.js'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' } },
  { ignores: ['**/stepper/**', '**/play/**'], languageOptions: { globals: globals.node } },
  {
    files: ['**/node/library/**'],
    languageOptions: { sourceType: 'commonjs', globals: { primordials: 'readonly', internalBinding: 'readonly' } },
  },
  { files: ['**/node/library/bindings/**'], languageOptions: { globals: { binding: 'readonly' } } },
  { files: ['**/node/library/bootstrap.js'], languageOptions: { globals: { host: 'readonly' } } },
  { files: ['**/stepper/**', '**/play/**', 'model/browser/**'], languageOptions: { globals: globals.browser } },
];
