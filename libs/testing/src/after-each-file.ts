/// <reference types="jest" />
import { Child } from './child';

afterAll(() => Child.killAll());
