import { expect, it } from '@jest/globals';
import { remoteTarget } from './target.ts';

const UPHELD_OPERATOR_KEY = Buffer.alloc(32, 1).toString('base64');
const UPHELD_URL = 'https://upheld.district.example/';

it('needs both the address and the key', () => {
  expect(remoteTarget({ UPHELD_URL })).toBeUndefined();
  expect(remoteTarget({ UPHELD_OPERATOR_KEY, UPHELD_URL: '' })).toBeUndefined();
  expect(remoteTarget({ UPHELD_URL, UPHELD_OPERATOR_KEY })).toEqual({
    url: 'https://upheld.district.example',
    operatorKey: UPHELD_OPERATOR_KEY,
  });
});

it.each([
  ['UPHELD_URL', 'gateway:4000'],
  ['UPHELD_URL', `${UPHELD_URL}graphql`],
  ['UPHELD_OPERATOR_KEY', 'c2hvcnQ='],
])('names %s when it is %s', (name, value) => {
  expect(() => remoteTarget({ UPHELD_URL, UPHELD_OPERATOR_KEY, [name]: value })).toThrow(`${name} must be`);
});
