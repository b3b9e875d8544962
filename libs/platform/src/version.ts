// eslint-disable-next-line @nx/enforce-module-boundaries -- the workspace has one version
export { version as VERSION } from '../../../package.json';
