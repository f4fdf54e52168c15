<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="300" height="225" viewBox="0 0 300 225">
<defs>
<filter id="filter-remove-color" x="0%" y="0%" width="100%" height="100%">
<feColorMatrix color-interpolation-filters="sRGB" values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0" />
</filter>
<filter id="filter-color-to-alpha" x="0%" y="0%" width="100%" height="100%">
<feColorMatrix color-interpolation-filters="sRGB" values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0.2126 0.7152 0.0722 0 0"/>
</filter>
<filter id="filter-remove-color-and-invert-alpha" x="0%" y="0%" width="100%" height="100%">
<feColorMatrix color-interpolation-filters="sRGB" values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 -1 1"/>
</filter>
<filter id="filter-0" x="0%" y="0%" width="100%" height="100%">
<feImage xlink:href="#compositing-group-1" result="source" x="0" y="0" width="360" height="270"/>
<feImage xlink:href="#compositing-group-2" result="destination" x="0" y="0" width="360" height="270"/>
<feBlend in="source" in2="destination" mode="multiply" color-interpolation-filters="sRGB"/>
</filter>
<filter id="filter-1" x="0%" y="0%" width="100%" height="100%">
<feImage xlink:href="#compositing-group-3" result="source" x="0" y="0" width="360" height="270"/>
<feImage xlink:href="#compositing-group-4" result="destination" x="0" y="0" width="360" height="270"/>
<feComposite in="source" in2="destination" operator="arithmetic" k1="0" k2="1" k3="1" k4="0" color-interpolation-filters="sRGB"/>
</filter>
<g>
<g id="glyph-0-0">
<path d="M 2.9375 -21.875 L 5.90625 -21.875 L 5.90625 -12.90625 L 16.65625 -12.90625 L 16.65625 -21.875 L 19.609375 -21.875 L 19.609375 0 L 16.65625 0 L 16.65625 -10.421875 L 5.90625 -10.421875 L 5.90625 0 L 2.9375 0 Z M 2.9375 -21.875 "/>
</g>
<g id="glyph-0-1">
<path d="M 16.859375 -8.875 L 16.859375 -7.5625 L 4.46875 -7.5625 C 4.582031 -5.707031 5.140625 -4.289062 6.140625 -3.3125 C 7.140625 -2.34375 8.535156 -1.859375 10.328125 -1.859375 C 11.359375 -1.859375 12.359375 -1.984375 13.328125 -2.234375 C 14.304688 -2.492188 15.273438 -2.878906 16.234375 -3.390625 L 16.234375 -0.828125 C 15.265625 -0.421875 14.269531 -0.113281 13.25 0.09375 C 12.238281 0.3125 11.210938 0.421875 10.171875 0.421875 C 7.546875 0.421875 5.46875 -0.335938 3.9375 -1.859375 C 2.414062 -3.378906 1.65625 -5.441406 1.65625 -8.046875 C 1.65625 -10.734375 2.378906 -12.863281 3.828125 -14.4375 C 5.273438 -16.007812 7.234375 -16.796875 9.703125 -16.796875 C 11.910156 -16.796875 13.65625 -16.085938 14.9375 -14.671875 C 16.21875 -13.253906 16.859375 -11.320312 16.859375 -8.875 Z M 14.171875 -9.671875 C 14.148438 -11.140625 13.734375 -12.3125 12.921875 -13.1875 C 12.117188 -14.070312 11.054688 -14.515625 9.734375 -14.515625 C 8.222656 -14.515625 7.015625 -14.085938 6.109375 -13.234375 C 5.210938 -12.390625 4.695312 -11.195312 4.5625 -9.65625 Z M 14.171875 -9.671875 "/>
</g>
<g id="glyph-0-2">
<path d="M 2.828125 -22.796875 L 5.515625 -22.796875 L 5.515625 0 L 2.828125 0 Z M 2.828125 -22.796875 "/>
</g>
<g id="glyph-0-3">
<path d="M 9.1875 -14.515625 C 7.738281 -14.515625 6.59375 -13.953125 5.75 -12.828125 C 4.914062 -11.703125 4.5 -10.15625 4.5 -8.1875 C 4.5 -6.226562 4.914062 -4.679688 5.75 -3.546875 C 6.582031 -2.421875 7.726562 -1.859375 9.1875 -1.859375 C 10.625 -1.859375 11.757812 -2.425781 12.59375 -3.5625 C 13.4375 -4.695312 13.859375 -6.238281 13.859375 -8.1875 C 13.859375 -10.132812 13.4375 -11.675781 12.59375 -12.8125 C 11.757812 -13.945312 10.625 -14.515625 9.1875 -14.515625 Z M 9.1875 -16.796875 C 11.53125 -16.796875 13.367188 -16.035156 14.703125 -14.515625 C 16.046875 -12.992188 16.71875 -10.882812 16.71875 -8.1875 C 16.71875 -5.5 16.046875 -3.390625 14.703125 -1.859375 C 13.367188 -0.335938 11.53125 0.421875 9.1875 0.421875 C 6.832031 0.421875 4.988281 -0.335938 3.65625 -1.859375 C 2.320312 -3.390625 1.65625 -5.5 1.65625 -8.1875 C 1.65625 -10.882812 2.320312 -12.992188 3.65625 -14.515625 C 4.988281 -16.035156 6.832031 -16.796875 9.1875 -16.796875 Z M 9.1875 -16.796875 "/>
</g>
</g>
<clipPath id="clip-0">
<path clip-rule="nonzero" d="M 7.5 7.5 L 67.5 7.5 L 67.5 67.5 L 7.5 67.5 Z M 7.5 7.5 "/>
</clipPath>
<image id="source-9" x="0" y="0" width="61" height="61" xlink:href="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAD0AAAA9CAYAAAAeYmHpAAAABmJLR0QA/wD/AP+gvaeTAAAArElEQVRoge3bzQnCQBQA4VGsSrxpW7ZmJV4sxJ+DChJYzcFDYGZgIeE9Er4CdgXsgC1wHxyA25fZ+3m6w+T99mX2uTOa/etcNsABOL5+ODrXH/M5O0v5xmmNsNCWQlsKbSm0pdCWQlsKbSm0pdCWQlsKbSm0pdCWQlsKbSm0pdCWQlsKbSm0pdCWQlsKbSm0pdCWQlsKbSm0JSV6xfPa4Z7x3cTRPculzebunB80SqzALIJXSwAAAABJRU5ErkJggg=="/>
<mask id="mask-0">
<g filter="url(#filter-remove-color)">
<use xlink:href="#source-9" transform="matrix(1, 0, 0, 1, 7, 7)"/>
</g>
</mask>
<linearGradient id="linear-pattern-0" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="1" y2="0" gradientTransform="matrix(60, 0, 0, 60, 7.5, 7.5)">
<stop offset="0" stop-color="rgb(100%, 0%, 0%)" stop-opacity="1"/>
<stop offset="0.00390625" stop-color="rgb(99.609375%, 0%, 0.390625%)" stop-opacity="1"/>
<stop offset="0.0078125" stop-color="rgb(99.21875%, 0%, 0.78125%)" stop-opacity="1"/>
<stop offset="0.0117188" stop-color="rgb(98.828125%, 0%, 1.171875%)" stop-opacity="1"/>
<stop offset="0.015625" stop-color="rgb(98.4375%, 0%, 1.5625%)" stop-opacity="1"/>
<stop offset="0.0195312" stop-color="rgb(98.046875%, 0%, 1.953125%)" stop-opacity="1"/>
<stop offset="0.0234375" stop-color="rgb(97.65625%, 0%, 2.34375%)" stop-opacity="1"/>
<stop offset="0.0273438" stop-color="rgb(97.265625%, 0%, 2.734375%)" stop-opacity="1"/>
<stop offset="0.03125" stop-color="rgb(96.875%, 0%, 3.125%)" stop-opacity="1"/>
<stop offset="0.0351562" stop-color="rgb(96.484375%, 0%, 3.515625%)" stop-opacity="1"/>
<stop offset="0.0390625" stop-color="rgb(96.09375%, 0%, 3.90625%)" stop-opacity="1"/>
<stop offset="0.0429688" stop-color="rgb(95.703125%, 0%, 4.296875%)" stop-opacity="1"/>
<stop offset="0.046875" stop-color="rgb(95.3125%, 0%, 4.6875%)" stop-opacity="1"/>
<stop offset="0.0507812" stop-color="rgb(94.921875%, 0%, 5.078125%)" stop-opacity="1"/>
<stop offset="0.0546875" stop-color="rgb(94.53125%, 0%, 5.46875%)" stop-opacity="1"/>
<stop offset="0.0585938" stop-color="rgb(94.140625%, 0%, 5.859375%)" stop-opacity="1"/>
<stop offset="0.0625" stop-color="rgb(93.75%, 0%, 6.25%)" stop-opacity="1"/>
<stop offset="0.0664062" stop-color="rgb(93.359375%, 0%, 6.640625%)" stop-opacity="1"/>
<stop offset="0.0703125" stop-color="rgb(92.96875%, 0%, 7.03125%)" stop-opacity="1"/>
<stop offset="0.0742188" stop-color="rgb(92.578125%, 0%, 7.421875%)" stop-opacity="1"/>
<stop offset="0.078125" stop-color="rgb(92.1875%, 0%, 7.8125%)" stop-opacity="1"/>
<stop offset="0.0820312" stop-color="rgb(91.796875%, 0%, 8.203125%)" stop-opacity="1"/>
<stop offset="0.0859375" stop-color="rgb(91.40625%, 0%, 8.59375%)" stop-opacity="1"/>
<stop offset="0.0898438" stop-color="rgb(91.015625%, 0%, 8.984375%)" stop-opacity="1"/>
<stop offset="0.09375" stop-color="rgb(90.625%, 0%, 9.375%)" stop-opacity="1"/>
<stop offset="0.0976562" stop-color="rgb(90.234375%, 0%, 9.765625%)" stop-opacity="1"/>
<stop offset="0.101562" stop-color="rgb(89.84375%, 0%, 10.15625%)" stop-opacity="1"/>
<stop offset="0.105469" stop-color="rgb(89.453125%, 0%, 10.546875%)" stop-opacity="1"/>
<stop offset="0.109375" stop-color="rgb(89.0625%, 0%, 10.9375%)" stop-opacity="1"/>
<stop offset="0.113281" stop-color="rgb(88.671875%, 0%, 11.328125%)" stop-opacity="1"/>
<stop offset="0.117188" stop-color="rgb(88.28125%, 0%, 11.71875%)" stop-opacity="1"/>
<stop offset="0.121094" stop-color="rgb(87.890625%, 0%, 12.109375%)" stop-opacity="1"/>
<stop offset="0.125" stop-color="rgb(87.5%, 0%, 12.5%)" stop-opacity="1"/>
<stop offset="0.128906" stop-color="rgb(87.109375%, 0%, 12.890625%)" stop-opacity="1"/>
<stop offset="0.132812" stop-color="rgb(86.71875%, 0%, 13.28125%)" stop-opacity="1"/>
<stop offset="0.136719" stop-color="rgb(86.328125%, 0%, 13.671875%)" stop-opacity="1"/>
<stop offset="0.140625" stop-color="rgb(85.9375%, 0%, 14.0625%)" stop-opacity="1"/>
<stop offset="0.144531" stop-color="rgb(85.546875%, 0%, 14.453125%)" stop-opacity="1"/>
<stop offset="0.148438" stop-color="rgb(85.15625%, 0%, 14.84375%)" stop-opacity="1"/>
<stop offset="0.152344" stop-color="rgb(84.765625%, 0%, 15.234375%)" stop-opacity="1"/>
<stop offset="0.15625" stop-color="rgb(84.375%, 0%, 15.625%)" stop-opacity="1"/>
<stop offset="0.160156" stop-color="rgb(83.984375%, 0%, 16.015625%)" stop-opacity="1"/>
<stop offset="0.164062" stop-color="rgb(83.59375%, 0%, 16.40625%)" stop-opacity="1"/>
<stop offset="0.167969" stop-color="rgb(83.203125%, 0%, 16.796875%)" stop-opacity="1"/>
<stop offset="0.171875" stop-color="rgb(82.8125%, 0%, 17.1875%)" stop-opacity="1"/>
<stop offset="0.175781" stop-color="rgb(82.421875%, 0%, 17.578125%)" stop-opacity="1"/>
<stop offset="0.179688" stop-color="rgb(82.03125%, 0%, 17.96875%)" stop-opacity="1"/>
<stop offset="0.183594" stop-color="rgb(81.640625%, 0%, 18.359375%)" stop-opacity="1"/>
<stop offset="0.1875" stop-color="rgb(81.25%, 0%, 18.75%)" stop-opacity="1"/>
<stop offset="0.191406" stop-color="rgb(80.859375%, 0%, 19.140625%)" stop-opacity="1"/>
<stop offset="0.195312" stop-color="rgb(80.46875%, 0%, 19.53125%)" stop-opacity="1"/>
<stop offset="0.199219" stop-color="rgb(80.078125%, 0%, 19.921875%)" stop-opacity="1"/>
<stop offset="0.203125" stop-color="rgb(79.6875%, 0%, 20.3125%)" stop-opacity="1"/>
<stop offset="0.207031" stop-color="rgb(79.296875%, 0%, 20.703125%)" stop-opacity="1"/>
<stop offset="0.210938" stop-color="rgb(78.90625%, 0%, 21.09375%)" stop-opacity="1"/>
<stop offset="0.214844" stop-color="rgb(78.515625%, 0%, 21.484375%)" stop-opacity="1"/>
<stop offset="0.21875" stop-color="rgb(78.125%, 0%, 21.875%)" stop-opacity="1"/>
<stop offset="0.222656" stop-color="rgb(77.734375%, 0%, 22.265625%)" stop-opacity="1"/>
<stop offset="0.226562" stop-color="rgb(77.34375%, 0%, 22.65625%)" stop-opacity="1"/>
<stop offset="0.230469" stop-color="rgb(76.953125%, 0%, 23.046875%)" stop-opacity="1"/>
<stop offset="0.234375" stop-color="rgb(76.5625%, 0%, 23.4375%)" stop-opacity="1"/>
<stop offset="0.238281" stop-color="rgb(76.171875%, 0%, 23.828125%)" stop-opacity="1"/>
<stop offset="0.242188" stop-color="rgb(75.78125%, 0%, 24.21875%)" stop-opacity="1"/>
<stop offset="0.246094" stop-color="rgb(75.390625%, 0%, 24.609375%)" stop-opacity="1"/>
<stop offset="0.25" stop-color="rgb(75%, 0%, 25%)" stop-opacity="1"/>
<stop offset="0.253906" stop-color="rgb(74.609375%, 0%, 25.390625%)" stop-opacity="1"/>
<stop offset="0.257812" stop-color="rgb(74.21875%, 0%, 25.78125%)" stop-opacity="1"/>
<stop offset="0.261719" stop-color="rgb(73.828125%, 0%, 26.171875%)" stop-opacity="1"/>
<stop offset="0.265625" stop-color="rgb(73.4375%, 0%, 26.5625%)" stop-opacity="1"/>
<stop offset="0.269531" stop-color="rgb(73.046875%, 0%, 26.953125%)" stop-opacity="1"/>
<stop offset="0.273438" stop-color="rgb(72.65625%, 0%, 27.34375%)" stop-opacity="1"/>
<stop offset="0.277344" stop-color="rgb(72.265625%, 0%, 27.734375%)" stop-opacity="1"/>
<stop offset="0.28125" stop-color="rgb(71.875%, 0%, 28.125%)" stop-opacity="1"/>
<stop offset="0.285156" stop-color="rgb(71.484375%, 0%, 28.515625%)" stop-opacity="1"/>
<stop offset="0.289062" stop-color="rgb(71.09375%, 0%, 28.90625%)" stop-opacity="1"/>
<stop offset="0.292969" stop-color="rgb(70.703125%, 0%, 29.296875%)" stop-opacity="1"/>
<stop offset="0.296875" stop-color="rgb(70.3125%, 0%, 29.6875%)" stop-opacity="1"/>
<stop offset="0.300781" stop-color="rgb(69.921875%, 0%, 30.078125%)" stop-opacity="1"/>
<stop offset="0.304688" stop-color="rgb(69.53125%, 0%, 30.46875%)" stop-opacity="1"/>
<stop offset="0.308594" stop-color="rgb(69.140625%, 0%, 30.859375%)" stop-opacity="1"/>
<stop offset="0.3125" stop-color="rgb(68.75%, 0%, 31.25%)" stop-opacity="1"/>
<stop offset="0.316406" stop-color="rgb(68.359375%, 0%, 31.640625%)" stop-opacity="1"/>
<stop offset="0.320312" stop-color="rgb(67.96875%, 0%, 32.03125%)" stop-opacity="1"/>
<stop offset="0.324219" stop-color="rgb(67.578125%, 0%, 32.421875%)" stop-opacity="1"/>
<stop offset="0.328125" stop-color="rgb(67.1875%, 0%, 32.8125%)" stop-opacity="1"/>
<stop offset="0.332031" stop-color="rgb(66.796875%, 0%, 33.203125%)" stop-opacity="1"/>
<stop offset="0.335938" stop-color="rgb(66.40625%, 0%, 33.59375%)" stop-opacity="1"/>
<stop offset="0.339844" stop-color="rgb(66.015625%, 0%, 33.984375%)" stop-opacity="1"/>
<stop offset="0.34375" stop-color="rgb(65.625%, 0%, 34.375%)" stop-opacity="1"/>
<stop offset="0.347656" stop-color="rgb(65.234375%, 0%, 34.765625%)" stop-opacity="1"/>
<stop offset="0.351562" stop-color="rgb(64.84375%, 0%, 35.15625%)" stop-opacity="1"/>
<stop offset="0.355469" stop-color="rgb(64.453125%, 0%, 35.546875%)" stop-opacity="1"/>
<stop offset="0.359375" stop-color="rgb(64.0625%, 0%, 35.9375%)" stop-opacity="1"/>
<stop offset="0.363281" stop-color="rgb(63.671875%, 0%, 36.328125%)" stop-opacity="1"/>
<stop offset="0.367188" stop-color="rgb(63.28125%, 0%, 36.71875%)" stop-opacity="1"/>
<stop offset="0.371094" stop-color="rgb(62.890625%, 0%, 37.109375%)" stop-opacity="1"/>
<stop offset="0.375" stop-color="rgb(62.5%, 0%, 37.5%)" stop-opacity="1"/>
<stop offset="0.378906" stop-color="rgb(62.109375%, 0%, 37.890625%)" stop-opacity="1"/>
<stop offset="0.382812" stop-color="rgb(61.71875%, 0%, 38.28125%)" stop-opacity="1"/>
<stop offset="0.386719" stop-color="rgb(61.328125%, 0%, 38.671875%)" stop-opacity="1"/>
<stop offset="0.390625" stop-color="rgb(60.9375%, 0%, 39.0625%)" stop-opacity="1"/>
<stop offset="0.394531" stop-color="rgb(60.546875%, 0%, 39.453125%)" stop-opacity="1"/>
<stop offset="0.398438" stop-color="rgb(60.15625%, 0%, 39.84375%)" stop-opacity="1"/>
<stop offset="0.402344" stop-color="rgb(59.765625%, 0%, 40.234375%)" stop-opacity="1"/>
<stop offset="0.40625" stop-color="rgb(59.375%, 0%, 40.625%)" stop-opacity="1"/>
<stop offset="0.410156" stop-color="rgb(58.984375%, 0%, 41.015625%)" stop-opacity="1"/>
<stop offset="0.414062" stop-color="rgb(58.59375%, 0%, 41.40625%)" stop-opacity="1"/>
<stop offset="0.417969" stop-color="rgb(58.203125%, 0%, 41.796875%)" stop-opacity="1"/>
<stop offset="0.421875" stop-color="rgb(57.8125%, 0%, 42.1875%)" stop-opacity="1"/>
<stop offset="0.425781" stop-color="rgb(57.421875%, 0%, 42.578125%)" stop-opacity="1"/>
<stop offset="0.429688" stop-color="rgb(57.03125%, 0%, 42.96875%)" stop-opacity="1"/>
<stop offset="0.433594" stop-color="rgb(56.640625%, 0%, 43.359375%)" stop-opacity="1"/>
<stop offset="0.4375" stop-color="rgb(56.25%, 0%, 43.75%)" stop-opacity="1"/>
<stop offset="0.441406" stop-color="rgb(55.859375%, 0%, 44.140625%)" stop-opacity="1"/>
<stop offset="0.445312" stop-color="rgb(55.46875%, 0%, 44.53125%)" stop-opacity="1"/>
<stop offset="0.449219" stop-color="rgb(55.078125%, 0%, 44.921875%)" stop-opacity="1"/>
<stop offset="0.453125" stop-color="rgb(54.6875%, 0%, 45.3125%)" stop-opacity="1"/>
<stop offset="0.457031" stop-color="rgb(54.296875%, 0%, 45.703125%)" stop-opacity="1"/>
<stop offset="0.460938" stop-color="rgb(53.90625%, 0%, 46.09375%)" stop-opacity="1"/>
<stop offset="0.464844" stop-color="rgb(53.515625%, 0%, 46.484375%)" stop-opacity="1"/>
<stop offset="0.46875" stop-color="rgb(53.125%, 0%, 46.875%)" stop-opacity="1"/>
<stop offset="0.472656" stop-color="rgb(52.734375%, 0%, 47.265625%)" stop-opacity="1"/>
<stop offset="0.476562" stop-color="rgb(52.34375%, 0%, 47.65625%)" stop-opacity="1"/>
<stop offset="0.480469" stop-color="rgb(51.953125%, 0%, 48.046875%)" stop-opacity="1"/>
<stop offset="0.484375" stop-color="rgb(51.5625%, 0%, 48.4375%)" stop-opacity="1"/>
<stop offset="0.488281" stop-color="rgb(51.171875%, 0%, 48.828125%)" stop-opacity="1"/>
<stop offset="0.492188" stop-color="rgb(50.78125%, 0%, 49.21875%)" stop-opacity="1"/>
<stop offset="0.496094" stop-color="rgb(50.390625%, 0%, 49.609375%)" stop-opacity="1"/>
<stop offset="0.5" stop-color="rgb(50%, 0%, 50%)" stop-opacity="1"/>
<stop offset="0.503906" stop-color="rgb(49.609375%, 0%, 50.390625%)" stop-opacity="1"/>
<stop offset="0.507812" stop-color="rgb(49.21875%, 0%, 50.78125%)" stop-opacity="1"/>
<stop offset="0.511719" stop-color="rgb(48.828125%, 0%, 51.171875%)" stop-opacity="1"/>
<stop offset="0.515625" stop-color="rgb(48.4375%, 0%, 51.5625%)" stop-opacity="1"/>
<stop offset="0.519531" stop-color="rgb(48.046875%, 0%, 51.953125%)" stop-opacity="1"/>
<stop offset="0.523438" stop-color="rgb(47.65625%, 0%, 52.34375%)" stop-opacity="1"/>
<stop offset="0.527344" stop-color="rgb(47.265625%, 0%, 52.734375%)" stop-opacity="1"/>
<stop offset="0.53125" stop-color="rgb(46.875%, 0%, 53.125%)" stop-opacity="1"/>
<stop offset="0.535156" stop-color="rgb(46.484375%, 0%, 53.515625%)" stop-opacity="1"/>
<stop offset="0.539062" stop-color="rgb(46.09375%, 0%, 53.90625%)" stop-opacity="1"/>
<stop offset="0.542969" stop-color="rgb(45.703125%, 0%, 54.296875%)" stop-opacity="1"/>
<stop offset="0.546875" stop-color="rgb(45.3125%, 0%, 54.6875%)" stop-opacity="1"/>
<stop offset="0.550781" stop-color="rgb(44.921875%, 0%, 55.078125%)" stop-opacity="1"/>
<stop offset="0.554688" stop-color="rgb(44.53125%, 0%, 55.46875%)" stop-opacity="1"/>
<stop offset="0.558594" stop-color="rgb(44.140625%, 0%, 55.859375%)" stop-opacity="1"/>
<stop offset="0.5625" stop-color="rgb(43.75%, 0%, 56.25%)" stop-opacity="1"/>
<stop offset="0.566406" stop-color="rgb(43.359375%, 0%, 56.640625%)" stop-opacity="1"/>
<stop offset="0.570312" stop-color="rgb(42.96875%, 0%, 57.03125%)" stop-opacity="1"/>
<stop offset="0.574219" stop-color="rgb(42.578125%, 0%, 57.421875%)" stop-opacity="1"/>
<stop offset="0.578125" stop-color="rgb(42.1875%, 0%, 57.8125%)" stop-opacity="1"/>
<stop offset="0.582031" stop-color="rgb(41.796875%, 0%, 58.203125%)" stop-opacity="1"/>
<stop offset="0.585938" stop-color="rgb(41.40625%, 0%, 58.59375%)" stop-opacity="1"/>
<stop offset="0.589844" stop-color="rgb(41.015625%, 0%, 58.984375%)" stop-opacity="1"/>
<stop offset="0.59375" stop-color="rgb(40.625%, 0%, 59.375%)" stop-opacity="1"/>
<stop offset="0.597656" stop-color="rgb(40.234375%, 0%, 59.765625%)" stop-opacity="1"/>
<stop offset="0.601562" stop-color="rgb(39.84375%, 0%, 60.15625%)" stop-opacity="1"/>
<stop offset="0.605469" stop-color="rgb(39.453125%, 0%, 60.546875%)" stop-opacity="1"/>
<stop offset="0.609375" stop-color="rgb(39.0625%, 0%, 60.9375%)" stop-opacity="1"/>
<stop offset="0.613281" stop-color="rgb(38.671875%, 0%, 61.328125%)" stop-opacity="1"/>
<stop offset="0.617188" stop-color="rgb(38.28125%, 0%, 61.71875%)" stop-opacity="1"/>
<stop offset="0.621094" stop-color="rgb(37.890625%, 0%, 62.109375%)" stop-opacity="1"/>
<stop offset="0.625" stop-color="rgb(37.5%, 0%, 62.5%)" stop-opacity="1"/>
<stop offset="0.628906" stop-color="rgb(37.109375%, 0%, 62.890625%)" stop-opacity="1"/>
<stop offset="0.632812" stop-color="rgb(36.71875%, 0%, 63.28125%)" stop-opacity="1"/>
<stop offset="0.636719" stop-color="rgb(36.328125%, 0%, 63.671875%)" stop-opacity="1"/>
<stop offset="0.640625" stop-color="rgb(35.9375%, 0%, 64.0625%)" stop-opacity="1"/>
<stop offset="0.644531" stop-color="rgb(35.546875%, 0%, 64.453125%)" stop-opacity="1"/>
<stop offset="0.648438" stop-color="rgb(35.15625%, 0%, 64.84375%)" stop-opacity="1"/>
<stop offset="0.652344" stop-color="rgb(34.765625%, 0%, 65.234375%)" stop-opacity="1"/>
<stop offset="0.65625" stop-color="rgb(34.375%, 0%, 65.625%)" stop-opacity="1"/>
<stop offset="0.660156" stop-color="rgb(33.984375%, 0%, 66.015625%)" stop-opacity="1"/>
<stop offset="0.664062" stop-color="rgb(33.59375%, 0%, 66.40625%)" stop-opacity="1"/>
<stop offset="0.667969" stop-color="rgb(33.203125%, 0%, 66.796875%)" stop-opacity="1"/>
<stop offset="0.671875" stop-color="rgb(32.8125%, 0%, 67.1875%)" stop-opacity="1"/>
<stop offset="0.675781" stop-color="rgb(32.421875%, 0%, 67.578125%)" stop-opacity="1"/>
<stop offset="0.679688" stop-color="rgb(32.03125%, 0%, 67.96875%)" stop-opacity="1"/>
<stop offset="0.683594" stop-color="rgb(31.640625%, 0%, 68.359375%)" stop-opacity="1"/>
<stop offset="0.6875" stop-color="rgb(31.25%, 0%, 68.75%)" stop-opacity="1"/>
<stop offset="0.691406" stop-color="rgb(30.859375%, 0%, 69.140625%)" stop-opacity="1"/>
<stop offset="0.695312" stop-color="rgb(30.46875%, 0%, 69.53125%)" stop-opacity="1"/>
<stop offset="0.699219" stop-color="rgb(30.078125%, 0%, 69.921875%)" stop-opacity="1"/>
<stop offset="0.703125" stop-color="rgb(29.6875%, 0%, 70.3125%)" stop-opacity="1"/>
<stop offset="0.707031" stop-color="rgb(29.296875%, 0%, 70.703125%)" stop-opacity="1"/>
<stop offset="0.710938" stop-color="rgb(28.90625%, 0%, 71.09375%)" stop-opacity="1"/>
<stop offset="0.714844" stop-color="rgb(28.515625%, 0%, 71.484375%)" stop-opacity="1"/>
<stop offset="0.71875" stop-color="rgb(28.125%, 0%, 71.875%)" stop-opacity="1"/>
<stop offset="0.722656" stop-color="rgb(27.734375%, 0%, 72.265625%)" stop-opacity="1"/>
<stop offset="0.726562" stop-color="rgb(27.34375%, 0%, 72.65625%)" stop-opacity="1"/>
<stop offset="0.730469" stop-color="rgb(26.953125%, 0%, 73.046875%)" stop-opacity="1"/>
<stop offset="0.734375" stop-color="rgb(26.5625%, 0%, 73.4375%)" stop-opacity="1"/>
<stop offset="0.738281" stop-color="rgb(26.171875%, 0%, 73.828125%)" stop-opacity="1"/>
<stop offset="0.742188" stop-color="rgb(25.78125%, 0%, 74.21875%)" stop-opacity="1"/>
<stop offset="0.746094" stop-color="rgb(25.390625%, 0%, 74.609375%)" stop-opacity="1"/>
<stop offset="0.75" stop-color="rgb(25%, 0%, 75%)" stop-opacity="1"/>
<stop offset="0.753906" stop-color="rgb(24.609375%, 0%, 75.390625%)" stop-opacity="1"/>
<stop offset="0.757812" stop-color="rgb(24.21875%, 0%, 75.78125%)" stop-opacity="1"/>
<stop offset="0.761719" stop-color="rgb(23.828125%, 0%, 76.171875%)" stop-opacity="1"/>
<stop offset="0.765625" stop-color="rgb(23.4375%, 0%, 76.5625%)" stop-opacity="1"/>
<stop offset="0.769531" stop-color="rgb(23.046875%, 0%, 76.953125%)" stop-opacity="1"/>
<stop offset="0.773438" stop-color="rgb(22.65625%, 0%, 77.34375%)" stop-opacity="1"/>
<stop offset="0.777344" stop-color="rgb(22.265625%, 0%, 77.734375%)" stop-opacity="1"/>
<stop offset="0.78125" stop-color="rgb(21.875%, 0%, 78.125%)" stop-opacity="1"/>
<stop offset="0.785156" stop-color="rgb(21.484375%, 0%, 78.515625%)" stop-opacity="1"/>
<stop offset="0.789062" stop-color="rgb(21.09375%, 0%, 78.90625%)" stop-opacity="1"/>
<stop offset="0.792969" stop-color="rgb(20.703125%, 0%, 79.296875%)" stop-opacity="1"/>
<stop offset="0.796875" stop-color="rgb(20.3125%, 0%, 79.6875%)" stop-opacity="1"/>
<stop offset="0.800781" stop-color="rgb(19.921875%, 0%, 80.078125%)" stop-opacity="1"/>
<stop offset="0.804688" stop-color="rgb(19.53125%, 0%, 80.46875%)" stop-opacity="1"/>
<stop offset="0.808594" stop-color="rgb(19.140625%, 0%, 80.859375%)" stop-opacity="1"/>
<stop offset="0.8125" stop-color="rgb(18.75%, 0%, 81.25%)" stop-opacity="1"/>
<stop offset="0.816406" stop-color="rgb(18.359375%, 0%, 81.640625%)" stop-opacity="1"/>
<stop offset="0.820312" stop-color="rgb(17.96875%, 0%, 82.03125%)" stop-opacity="1"/>
<stop offset="0.824219" stop-color="rgb(17.578125%, 0%, 82.421875%)" stop-opacity="1"/>
<stop offset="0.828125" stop-color="rgb(17.1875%, 0%, 82.8125%)" stop-opacity="1"/>
<stop offset="0.832031" stop-color="rgb(16.796875%, 0%, 83.203125%)" stop-opacity="1"/>
<stop offset="0.835938" stop-color="rgb(16.40625%, 0%, 83.59375%)" stop-opacity="1"/>
<stop offset="0.839844" stop-color="rgb(16.015625%, 0%, 83.984375%)" stop-opacity="1"/>
<stop offset="0.84375" stop-color="rgb(15.625%, 0%, 84.375%)" stop-opacity="1"/>
<stop offset="0.847656" stop-color="rgb(15.234375%, 0%, 84.765625%)" stop-opacity="1"/>
<stop offset="0.851562" stop-color="rgb(14.84375%, 0%, 85.15625%)" stop-opacity="1"/>
<stop offset="0.855469" stop-color="rgb(14.453125%, 0%, 85.546875%)" stop-opacity="1"/>
<stop offset="0.859375" stop-color="rgb(14.0625%, 0%, 85.9375%)" stop-opacity="1"/>
<stop offset="0.863281" stop-color="rgb(13.671875%, 0%, 86.328125%)" stop-opacity="1"/>
<stop offset="0.867188" stop-color="rgb(13.28125%, 0%, 86.71875%)" stop-opacity="1"/>
<stop offset="0.871094" stop-color="rgb(12.890625%, 0%, 87.109375%)" stop-opacity="1"/>
<stop offset="0.875" stop-color="rgb(12.5%, 0%, 87.5%)" stop-opacity="1"/>
<stop offset="0.878906" stop-color="rgb(12.109375%, 0%, 87.890625%)" stop-opacity="1"/>
<stop offset="0.882812" stop-color="rgb(11.71875%, 0%, 88.28125%)" stop-opacity="1"/>
<stop offset="0.886719" stop-color="rgb(11.328125%, 0%, 88.671875%)" stop-opacity="1"/>
<stop offset="0.890625" stop-color="rgb(10.9375%, 0%, 89.0625%)" stop-opacity="1"/>
<stop offset="0.894531" stop-color="rgb(10.546875%, 0%, 89.453125%)" stop-opacity="1"/>
<stop offset="0.898438" stop-color="rgb(10.15625%, 0%, 89.84375%)" stop-opacity="1"/>
<stop offset="0.902344" stop-color="rgb(9.765625%, 0%, 90.234375%)" stop-opacity="1"/>
<stop offset="0.90625" stop-color="rgb(9.375%, 0%, 90.625%)" stop-opacity="1"/>
<stop offset="0.910156" stop-color="rgb(8.984375%, 0%, 91.015625%)" stop-opacity="1"/>
<stop offset="0.914062" stop-color="rgb(8.59375%, 0%, 91.40625%)" stop-opacity="1"/>
<stop offset="0.917969" stop-color="rgb(8.203125%, 0%, 91.796875%)" stop-opacity="1"/>
<stop offset="0.921875" stop-color="rgb(7.8125%, 0%, 92.1875%)" stop-opacity="1"/>
<stop offset="0.925781" stop-color="rgb(7.421875%, 0%, 92.578125%)" stop-opacity="1"/>
<stop offset="0.929688" stop-color="rgb(7.03125%, 0%, 92.96875%)" stop-opacity="1"/>
<stop offset="0.933594" stop-color="rgb(6.640625%, 0%, 93.359375%)" stop-opacity="1"/>
<stop offset="0.9375" stop-color="rgb(6.25%, 0%, 93.75%)" stop-opacity="1"/>
<stop offset="0.941406" stop-color="rgb(5.859375%, 0%, 94.140625%)" stop-opacity="1"/>
<stop offset="0.945312" stop-color="rgb(5.46875%, 0%, 94.53125%)" stop-opacity="1"/>
<stop offset="0.949219" stop-color="rgb(5.078125%, 0%, 94.921875%)" stop-opacity="1"/>
<stop offset="0.953125" stop-color="rgb(4.6875%, 0%, 95.3125%)" stop-opacity="1"/>
<stop offset="0.957031" stop-color="rgb(4.296875%, 0%, 95.703125%)" stop-opacity="1"/>
<stop offset="0.960938" stop-color="rgb(3.90625%, 0%, 96.09375%)" stop-opacity="1"/>
<stop offset="0.964844" stop-color="rgb(3.515625%, 0%, 96.484375%)" stop-opacity="1"/>
<stop offset="0.96875" stop-color="rgb(3.125%, 0%, 96.875%)" stop-opacity="1"/>
<stop offset="0.972656" stop-color="rgb(2.734375%, 0%, 97.265625%)" stop-opacity="1"/>
<stop offset="0.976562" stop-color="rgb(2.34375%, 0%, 97.65625%)" stop-opacity="1"/>
<stop offset="0.980469" stop-color="rgb(1.953125%, 0%, 98.046875%)" stop-opacity="1"/>
<stop offset="0.984375" stop-color="rgb(1.5625%, 0%, 98.4375%)" stop-opacity="1"/>
<stop offset="0.988281" stop-color="rgb(1.171875%, 0%, 98.828125%)" stop-opacity="1"/>
<stop offset="0.992188" stop-color="rgb(0.78125%, 0%, 99.21875%)" stop-opacity="1"/>
<stop offset="0.996094" stop-color="rgb(0.390625%, 0%, 99.609375%)" stop-opacity="1"/>
<stop offset="1" stop-color="rgb(0%, 0%, 100%)" stop-opacity="1"/>
</linearGradient>
<clipPath id="clip-1">
<path clip-rule="nonzero" d="M 82 7 L 143 7 L 143 68 L 82 68 Z M 82 7 "/>
</clipPath>
<clipPath id="clip-2">
<path clip-rule="nonzero" d="M 142.5 37.5 C 142.5 54.070312 129.070312 67.5 112.5 67.5 C 95.929688 67.5 82.5 54.070312 82.5 37.5 C 82.5 20.929688 95.929688 7.5 112.5 7.5 C 129.070312 7.5 142.5 20.929688 142.5 37.5 Z M 142.5 37.5 "/>
</clipPath>
<radialGradient id="radial-pattern-0" gradientUnits="userSpaceOnUse" cx="30" cy="30" fx="30" fy="30" r="30" gradientTransform="matrix(1, 0, 0, 1, 82.5, 7.5)">
<stop offset="0" stop-color="rgb(99.804688%, 99.902344%, 0%)" stop-opacity="1"/>
<stop offset="0.00390625" stop-color="rgb(99.414062%, 99.707031%, 0%)" stop-opacity="1"/>
<stop offset="0.0078125" stop-color="rgb(99.023438%, 99.513245%, 0%)" stop-opacity="1"/>
<stop offset="0.0117188" stop-color="rgb(98.632812%, 99.317932%, 0%)" stop-opacity="1"/>
<stop offset="0.015625" stop-color="rgb(98.242188%, 99.124146%, 0%)" stop-opacity="1"/>
<stop offset="0.0195312" stop-color="rgb(97.851562%, 98.928833%, 0%)" stop-opacity="1"/>
<stop offset="0.0234375" stop-color="rgb(97.460938%, 98.735046%, 0%)" stop-opacity="1"/>
<stop offset="0.0273438" stop-color="rgb(97.070312%, 98.539734%, 0%)" stop-opacity="1"/>
<stop offset="0.03125" stop-color="rgb(96.679688%, 98.345947%, 0%)" stop-opacity="1"/>
<stop offset="0.0351562" stop-color="rgb(96.289062%, 98.150635%, 0%)" stop-opacity="1"/>
<stop offset="0.0390625" stop-color="rgb(95.898438%, 97.956848%, 0%)" stop-opacity="1"/>
<stop offset="0.0429688" stop-color="rgb(95.507812%, 97.761536%, 0%)" stop-opacity="1"/>
<stop offset="0.046875" stop-color="rgb(95.117188%, 97.567749%, 0%)" stop-opacity="1"/>
<stop offset="0.0507812" stop-color="rgb(94.726562%, 97.372437%, 0%)" stop-opacity="1"/>
<stop offset="0.0546875" stop-color="rgb(94.335938%, 97.17865%, 0%)" stop-opacity="1"/>
<stop offset="0.0585938" stop-color="rgb(93.945312%, 96.983337%, 0%)" stop-opacity="1"/>
<stop offset="0.0625" stop-color="rgb(93.554688%, 96.789551%, 0%)" stop-opacity="1"/>
<stop offset="0.0664062" stop-color="rgb(93.164062%, 96.594238%, 0%)" stop-opacity="1"/>
<stop offset="0.0703125" stop-color="rgb(92.773438%, 96.400452%, 0%)" stop-opacity="1"/>
<stop offset="0.0742188" stop-color="rgb(92.382812%, 96.205139%, 0%)" stop-opacity="1"/>
<stop offset="0.078125" stop-color="rgb(91.992188%, 96.011353%, 0%)" stop-opacity="1"/>
<stop offset="0.0820312" stop-color="rgb(91.601562%, 95.81604%, 0%)" stop-opacity="1"/>
<stop offset="0.0859375" stop-color="rgb(91.210938%, 95.622253%, 0%)" stop-opacity="1"/>
<stop offset="0.0898438" stop-color="rgb(90.820312%, 95.426941%, 0%)" stop-opacity="1"/>
<stop offset="0.09375" stop-color="rgb(90.429688%, 95.233154%, 0%)" stop-opacity="1"/>
<stop offset="0.0976562" stop-color="rgb(90.039062%, 95.037842%, 0%)" stop-opacity="1"/>
<stop offset="0.101562" stop-color="rgb(89.648438%, 94.844055%, 0%)" stop-opacity="1"/>
<stop offset="0.105469" stop-color="rgb(89.257812%, 94.648743%, 0%)" stop-opacity="1"/>
<stop offset="0.109375" stop-color="rgb(88.867188%, 94.454956%, 0%)" stop-opacity="1"/>
<stop offset="0.113281" stop-color="rgb(88.476562%, 94.259644%, 0%)" stop-opacity="1"/>
<stop offset="0.117188" stop-color="rgb(88.085938%, 94.065857%, 0%)" stop-opacity="1"/>
<stop offset="0.121094" stop-color="rgb(87.695312%, 93.870544%, 0%)" stop-opacity="1"/>
<stop offset="0.125" stop-color="rgb(87.304688%, 93.676758%, 0%)" stop-opacity="1"/>
<stop offset="0.128906" stop-color="rgb(86.914062%, 93.481445%, 0%)" stop-opacity="1"/>
<stop offset="0.132812" stop-color="rgb(86.523438%, 93.287659%, 0%)" stop-opacity="1"/>
<stop offset="0.136719" stop-color="rgb(86.132812%, 93.092346%, 0%)" stop-opacity="1"/>
<stop offset="0.140625" stop-color="rgb(85.742188%, 92.89856%, 0%)" stop-opacity="1"/>
<stop offset="0.144531" stop-color="rgb(85.351562%, 92.703247%, 0%)" stop-opacity="1"/>
<stop offset="0.148438" stop-color="rgb(84.960938%, 92.50946%, 0%)" stop-opacity="1"/>
<stop offset="0.152344" stop-color="rgb(84.570312%, 92.314148%, 0%)" stop-opacity="1"/>
<stop offset="0.15625" stop-color="rgb(84.179688%, 92.120361%, 0%)" stop-opacity="1"/>
<stop offset="0.160156" stop-color="rgb(83.789062%, 91.925049%, 0%)" stop-opacity="1"/>
<stop offset="0.164062" stop-color="rgb(83.398438%, 91.731262%, 0%)" stop-opacity="1"/>
<stop offset="0.167969" stop-color="rgb(83.007812%, 91.53595%, 0%)" stop-opacity="1"/>
<stop offset="0.171875" stop-color="rgb(82.617188%, 91.342163%, 0%)" stop-opacity="1"/>
<stop offset="0.175781" stop-color="rgb(82.226562%, 91.146851%, 0%)" stop-opacity="1"/>
<stop offset="0.179688" stop-color="rgb(81.835938%, 90.953064%, 0%)" stop-opacity="1"/>
<stop offset="0.183594" stop-color="rgb(81.445312%, 90.757751%, 0%)" stop-opacity="1"/>
<stop offset="0.1875" stop-color="rgb(81.054688%, 90.563965%, 0%)" stop-opacity="1"/>
<stop offset="0.191406" stop-color="rgb(80.664062%, 90.368652%, 0%)" stop-opacity="1"/>
<stop offset="0.195312" stop-color="rgb(80.273438%, 90.174866%, 0%)" stop-opacity="1"/>
<stop offset="0.199219" stop-color="rgb(79.882812%, 89.979553%, 0%)" stop-opacity="1"/>
<stop offset="0.203125" stop-color="rgb(79.492188%, 89.785767%, 0%)" stop-opacity="1"/>
<stop offset="0.207031" stop-color="rgb(79.101562%, 89.590454%, 0%)" stop-opacity="1"/>
<stop offset="0.210938" stop-color="rgb(78.710938%, 89.396667%, 0%)" stop-opacity="1"/>
<stop offset="0.214844" stop-color="rgb(78.320312%, 89.201355%, 0%)" stop-opacity="1"/>
<stop offset="0.21875" stop-color="rgb(77.929688%, 89.007568%, 0%)" stop-opacity="1"/>
<stop offset="0.222656" stop-color="rgb(77.539062%, 88.812256%, 0%)" stop-opacity="1"/>
<stop offset="0.226562" stop-color="rgb(77.148438%, 88.618469%, 0%)" stop-opacity="1"/>
<stop offset="0.230469" stop-color="rgb(76.757812%, 88.423157%, 0%)" stop-opacity="1"/>
<stop offset="0.234375" stop-color="rgb(76.367188%, 88.22937%, 0%)" stop-opacity="1"/>
<stop offset="0.238281" stop-color="rgb(75.976562%, 88.034058%, 0%)" stop-opacity="1"/>
<stop offset="0.242188" stop-color="rgb(75.585938%, 87.840271%, 0%)" stop-opacity="1"/>
<stop offset="0.246094" stop-color="rgb(75.195312%, 87.644958%, 0%)" stop-opacity="1"/>
<stop offset="0.25" stop-color="rgb(74.804688%, 87.451172%, 0%)" stop-opacity="1"/>
<stop offset="0.253906" stop-color="rgb(74.414062%, 87.255859%, 0%)" stop-opacity="1"/>
<stop offset="0.257812" stop-color="rgb(74.023438%, 87.062073%, 0%)" stop-opacity="1"/>
<stop offset="0.261719" stop-color="rgb(73.632812%, 86.86676%, 0%)" stop-opacity="1"/>
<stop offset="0.265625" stop-color="rgb(73.242188%, 86.672974%, 0%)" stop-opacity="1"/>
<stop offset="0.269531" stop-color="rgb(72.851562%, 86.477661%, 0%)" stop-opacity="1"/>
<stop offset="0.273438" stop-color="rgb(72.460938%, 86.283875%, 0%)" stop-opacity="1"/>
<stop offset="0.277344" stop-color="rgb(72.070312%, 86.088562%, 0%)" stop-opacity="1"/>
<stop offset="0.28125" stop-color="rgb(71.679688%, 85.894775%, 0%)" stop-opacity="1"/>
<stop offset="0.285156" stop-color="rgb(71.289062%, 85.699463%, 0%)" stop-opacity="1"/>
<stop offset="0.289062" stop-color="rgb(70.898438%, 85.505676%, 0%)" stop-opacity="1"/>
<stop offset="0.292969" stop-color="rgb(70.507812%, 85.310364%, 0%)" stop-opacity="1"/>
<stop offset="0.296875" stop-color="rgb(70.117188%, 85.116577%, 0%)" stop-opacity="1"/>
<stop offset="0.300781" stop-color="rgb(69.726562%, 84.921265%, 0%)" stop-opacity="1"/>
<stop offset="0.304688" stop-color="rgb(69.335938%, 84.727478%, 0%)" stop-opacity="1"/>
<stop offset="0.308594" stop-color="rgb(68.945312%, 84.532166%, 0%)" stop-opacity="1"/>
<stop offset="0.3125" stop-color="rgb(68.554688%, 84.338379%, 0%)" stop-opacity="1"/>
<stop offset="0.316406" stop-color="rgb(68.164062%, 84.143066%, 0%)" stop-opacity="1"/>
<stop offset="0.320312" stop-color="rgb(67.773438%, 83.94928%, 0%)" stop-opacity="1"/>
<stop offset="0.324219" stop-color="rgb(67.382812%, 83.753967%, 0%)" stop-opacity="1"/>
<stop offset="0.328125" stop-color="rgb(66.992188%, 83.560181%, 0%)" stop-opacity="1"/>
<stop offset="0.332031" stop-color="rgb(66.601562%, 83.364868%, 0%)" stop-opacity="1"/>
<stop offset="0.335938" stop-color="rgb(66.210938%, 83.171082%, 0%)" stop-opacity="1"/>
<stop offset="0.339844" stop-color="rgb(65.820312%, 82.975769%, 0%)" stop-opacity="1"/>
<stop offset="0.34375" stop-color="rgb(65.429688%, 82.781982%, 0%)" stop-opacity="1"/>
<stop offset="0.347656" stop-color="rgb(65.039062%, 82.58667%, 0%)" stop-opacity="1"/>
<stop offset="0.351562" stop-color="rgb(64.648438%, 82.392883%, 0%)" stop-opacity="1"/>
<stop offset="0.355469" stop-color="rgb(64.257812%, 82.197571%, 0%)" stop-opacity="1"/>
<stop offset="0.359375" stop-color="rgb(63.867188%, 82.003784%, 0%)" stop-opacity="1"/>
<stop offset="0.363281" stop-color="rgb(63.476562%, 81.808472%, 0%)" stop-opacity="1"/>
<stop offset="0.367188" stop-color="rgb(63.085938%, 81.614685%, 0%)" stop-opacity="1"/>
<stop offset="0.371094" stop-color="rgb(62.695312%, 81.419373%, 0%)" stop-opacity="1"/>
<stop offset="0.375" stop-color="rgb(62.304688%, 81.225586%, 0%)" stop-opacity="1"/>
<stop offset="0.378906" stop-color="rgb(61.914062%, 81.030273%, 0%)" stop-opacity="1"/>
<stop offset="0.382812" stop-color="rgb(61.523438%, 80.836487%, 0%)" stop-opacity="1"/>
<stop offset="0.386719" stop-color="rgb(61.132812%, 80.641174%, 0%)" stop-opacity="1"/>
<stop offset="0.390625" stop-color="rgb(60.742188%, 80.447388%, 0%)" stop-opacity="1"/>
<stop offset="0.394531" stop-color="rgb(60.351562%, 80.252075%, 0%)" stop-opacity="1"/>
<stop offset="0.398438" stop-color="rgb(59.960938%, 80.058289%, 0%)" stop-opacity="1"/>
<stop offset="0.402344" stop-color="rgb(59.570312%, 79.862976%, 0%)" stop-opacity="1"/>
<stop offset="0.40625" stop-color="rgb(59.179688%, 79.669189%, 0%)" stop-opacity="1"/>
<stop offset="0.410156" stop-color="rgb(58.789062%, 79.473877%, 0%)" stop-opacity="1"/>
<stop offset="0.414062" stop-color="rgb(58.398438%, 79.28009%, 0%)" stop-opacity="1"/>
<stop offset="0.417969" stop-color="rgb(58.007812%, 79.084778%, 0%)" stop-opacity="1"/>
<stop offset="0.421875" stop-color="rgb(57.617188%, 78.890991%, 0%)" stop-opacity="1"/>
<stop offset="0.425781" stop-color="rgb(57.226562%, 78.695679%, 0%)" stop-opacity="1"/>
<stop offset="0.429688" stop-color="rgb(56.835938%, 78.501892%, 0%)" stop-opacity="1"/>
<stop offset="0.433594" stop-color="rgb(56.445312%, 78.30658%, 0%)" stop-opacity="1"/>
<stop offset="0.4375" stop-color="rgb(56.054688%, 78.112793%, 0%)" stop-opacity="1"/>
<stop offset="0.441406" stop-color="rgb(55.664062%, 77.91748%, 0%)" stop-opacity="1"/>
<stop offset="0.445312" stop-color="rgb(55.273438%, 77.723694%, 0%)" stop-opacity="1"/>
<stop offset="0.449219" stop-color="rgb(54.882812%, 77.528381%, 0%)" stop-opacity="1"/>
<stop offset="0.453125" stop-color="rgb(54.492188%, 77.334595%, 0%)" stop-opacity="1"/>
<stop offset="0.457031" stop-color="rgb(54.101562%, 77.139282%, 0%)" stop-opacity="1"/>
<stop offset="0.460938" stop-color="rgb(53.710938%, 76.945496%, 0%)" stop-opacity="1"/>
<stop offset="0.464844" stop-color="rgb(53.320312%, 76.750183%, 0%)" stop-opacity="1"/>
<stop offset="0.46875" stop-color="rgb(52.929688%, 76.556396%, 0%)" stop-opacity="1"/>
<stop offset="0.472656" stop-color="rgb(52.539062%, 76.361084%, 0%)" stop-opacity="1"/>
<stop offset="0.476562" stop-color="rgb(52.148438%, 76.167297%, 0%)" stop-opacity="1"/>
<stop offset="0.480469" stop-color="rgb(51.757812%, 75.971985%, 0%)" stop-opacity="1"/>
<stop offset="0.484375" stop-color="rgb(51.367188%, 75.778198%, 0%)" stop-opacity="1"/>
<stop offset="0.488281" stop-color="rgb(50.976562%, 75.582886%, 0%)" stop-opacity="1"/>
<stop offset="0.492188" stop-color="rgb(50.585938%, 75.389099%, 0%)" stop-opacity="1"/>
<stop offset="0.496094" stop-color="rgb(50.195312%, 75.193787%, 0%)" stop-opacity="1"/>
<stop offset="0.5" stop-color="rgb(49.804688%, 75%, 0%)" stop-opacity="1"/>
<stop offset="0.503906" stop-color="rgb(49.414062%, 74.804688%, 0%)" stop-opacity="1"/>
<stop offset="0.507812" stop-color="rgb(49.023438%, 74.610901%, 0%)" stop-opacity="1"/>
<stop offset="0.511719" stop-color="rgb(48.632812%, 74.415588%, 0%)" stop-opacity="1"/>
<stop offset="0.515625" stop-color="rgb(48.242188%, 74.221802%, 0%)" stop-opacity="1"/>
<stop offset="0.519531" stop-color="rgb(47.851562%, 74.026489%, 0%)" stop-opacity="1"/>
<stop offset="0.523438" stop-color="rgb(47.460938%, 73.832703%, 0%)" stop-opacity="1"/>
<stop offset="0.527344" stop-color="rgb(47.070312%, 73.63739%, 0%)" stop-opacity="1"/>
<stop offset="0.53125" stop-color="rgb(46.679688%, 73.443604%, 0%)" stop-opacity="1"/>
<stop offset="0.535156" stop-color="rgb(46.289062%, 73.248291%, 0%)" stop-opacity="1"/>
<stop offset="0.539062" stop-color="rgb(45.898438%, 73.054504%, 0%)" stop-opacity="1"/>
<stop offset="0.542969" stop-color="rgb(45.507812%, 72.859192%, 0%)" stop-opacity="1"/>
<stop offset="0.546875" stop-color="rgb(45.117188%, 72.665405%, 0%)" stop-opacity="1"/>
<stop offset="0.550781" stop-color="rgb(44.726562%, 72.470093%, 0%)" stop-opacity="1"/>
<stop offset="0.554688" stop-color="rgb(44.335938%, 72.276306%, 0%)" stop-opacity="1"/>
<stop offset="0.558594" stop-color="rgb(43.945312%, 72.080994%, 0%)" stop-opacity="1"/>
<stop offset="0.5625" stop-color="rgb(43.554688%, 71.887207%, 0%)" stop-opacity="1"/>
<stop offset="0.566406" stop-color="rgb(43.164062%, 71.691895%, 0%)" stop-opacity="1"/>
<stop offset="0.570312" stop-color="rgb(42.773438%, 71.498108%, 0%)" stop-opacity="1"/>
<stop offset="0.574219" stop-color="rgb(42.382812%, 71.302795%, 0%)" stop-opacity="1"/>
<stop offset="0.578125" stop-color="rgb(41.992188%, 71.109009%, 0%)" stop-opacity="1"/>
<stop offset="0.582031" stop-color="rgb(41.601562%, 70.913696%, 0%)" stop-opacity="1"/>
<stop offset="0.585938" stop-color="rgb(41.210938%, 70.71991%, 0%)" stop-opacity="1"/>
<stop offset="0.589844" stop-color="rgb(40.820312%, 70.524597%, 0%)" stop-opacity="1"/>
<stop offset="0.59375" stop-color="rgb(40.429688%, 70.330811%, 0%)" stop-opacity="1"/>
<stop offset="0.597656" stop-color="rgb(40.039062%, 70.135498%, 0%)" stop-opacity="1"/>
<stop offset="0.601562" stop-color="rgb(39.648438%, 69.941711%, 0%)" stop-opacity="1"/>
<stop offset="0.605469" stop-color="rgb(39.257812%, 69.746399%, 0%)" stop-opacity="1"/>
<stop offset="0.609375" stop-color="rgb(38.867188%, 69.552612%, 0%)" stop-opacity="1"/>
<stop offset="0.613281" stop-color="rgb(38.476562%, 69.3573%, 0%)" stop-opacity="1"/>
<stop offset="0.617188" stop-color="rgb(38.085938%, 69.163513%, 0%)" stop-opacity="1"/>
<stop offset="0.621094" stop-color="rgb(37.695312%, 68.968201%, 0%)" stop-opacity="1"/>
<stop offset="0.625" stop-color="rgb(37.304688%, 68.774414%, 0%)" stop-opacity="1"/>
<stop offset="0.628906" stop-color="rgb(36.914062%, 68.579102%, 0%)" stop-opacity="1"/>
<stop offset="0.632812" stop-color="rgb(36.523438%, 68.385315%, 0%)" stop-opacity="1"/>
<stop offset="0.636719" stop-color="rgb(36.132812%, 68.190002%, 0%)" stop-opacity="1"/>
<stop offset="0.640625" stop-color="rgb(35.742188%, 67.996216%, 0%)" stop-opacity="1"/>
<stop offset="0.644531" stop-color="rgb(35.351562%, 67.800903%, 0%)" stop-opacity="1"/>
<stop offset="0.648438" stop-color="rgb(34.960938%, 67.607117%, 0%)" stop-opacity="1"/>
<stop offset="0.652344" stop-color="rgb(34.570312%, 67.411804%, 0%)" stop-opacity="1"/>
<stop offset="0.65625" stop-color="rgb(34.179688%, 67.218018%, 0%)" stop-opacity="1"/>
<stop offset="0.660156" stop-color="rgb(33.789062%, 67.022705%, 0%)" stop-opacity="1"/>
<stop offset="0.664062" stop-color="rgb(33.398438%, 66.828918%, 0%)" stop-opacity="1"/>
<stop offset="0.667969" stop-color="rgb(33.007812%, 66.633606%, 0%)" stop-opacity="1"/>
<stop offset="0.671875" stop-color="rgb(32.617188%, 66.439819%, 0%)" stop-opacity="1"/>
<stop offset="0.675781" stop-color="rgb(32.226562%, 66.244507%, 0%)" stop-opacity="1"/>
<stop offset="0.679688" stop-color="rgb(31.835938%, 66.05072%, 0%)" stop-opacity="1"/>
<stop offset="0.683594" stop-color="rgb(31.445312%, 65.855408%, 0%)" stop-opacity="1"/>
<stop offset="0.6875" stop-color="rgb(31.054688%, 65.661621%, 0%)" stop-opacity="1"/>
<stop offset="0.691406" stop-color="rgb(30.664062%, 65.466309%, 0%)" stop-opacity="1"/>
<stop offset="0.695312" stop-color="rgb(30.273438%, 65.272522%, 0%)" stop-opacity="1"/>
<stop offset="0.699219" stop-color="rgb(29.882812%, 65.077209%, 0%)" stop-opacity="1"/>
<stop offset="0.703125" stop-color="rgb(29.492188%, 64.883423%, 0%)" stop-opacity="1"/>
<stop offset="0.707031" stop-color="rgb(29.101562%, 64.68811%, 0%)" stop-opacity="1"/>
<stop offset="0.710938" stop-color="rgb(28.710938%, 64.494324%, 0%)" stop-opacity="1"/>
<stop offset="0.714844" stop-color="rgb(28.320312%, 64.299011%, 0%)" stop-opacity="1"/>
<stop offset="0.71875" stop-color="rgb(27.929688%, 64.105225%, 0%)" stop-opacity="1"/>
<stop offset="0.722656" stop-color="rgb(27.539062%, 63.909912%, 0%)" stop-opacity="1"/>
<stop offset="0.726562" stop-color="rgb(27.148438%, 63.716125%, 0%)" stop-opacity="1"/>
<stop offset="0.730469" stop-color="rgb(26.757812%, 63.520813%, 0%)" stop-opacity="1"/>
<stop offset="0.734375" stop-color="rgb(26.367188%, 63.327026%, 0%)" stop-opacity="1"/>
<stop offset="0.738281" stop-color="rgb(25.976562%, 63.131714%, 0%)" stop-opacity="1"/>
<stop offset="0.742188" stop-color="rgb(25.585938%, 62.937927%, 0%)" stop-opacity="1"/>
<stop offset="0.746094" stop-color="rgb(25.195312%, 62.742615%, 0%)" stop-opacity="1"/>
<stop offset="0.75" stop-color="rgb(24.804688%, 62.548828%, 0%)" stop-opacity="1"/>
<stop offset="0.753906" stop-color="rgb(24.414062%, 62.353516%, 0%)" stop-opacity="1"/>
<stop offset="0.757812" stop-color="rgb(24.023438%, 62.159729%, 0%)" stop-opacity="1"/>
<stop offset="0.761719" stop-color="rgb(23.632812%, 61.964417%, 0%)" stop-opacity="1"/>
<stop offset="0.765625" stop-color="rgb(23.242188%, 61.77063%, 0%)" stop-opacity="1"/>
<stop offset="0.769531" stop-color="rgb(22.851562%, 61.575317%, 0%)" stop-opacity="1"/>
<stop offset="0.773438" stop-color="rgb(22.460938%, 61.381531%, 0%)" stop-opacity="1"/>
<stop offset="0.777344" stop-color="rgb(22.070312%, 61.186218%, 0%)" stop-opacity="1"/>
<stop offset="0.78125" stop-color="rgb(21.679688%, 60.992432%, 0%)" stop-opacity="1"/>
<stop offset="0.785156" stop-color="rgb(21.289062%, 60.797119%, 0%)" stop-opacity="1"/>
<stop offset="0.789062" stop-color="rgb(20.898438%, 60.603333%, 0%)" stop-opacity="1"/>
<stop offset="0.792969" stop-color="rgb(20.507812%, 60.40802%, 0%)" stop-opacity="1"/>
<stop offset="0.796875" stop-color="rgb(20.117188%, 60.214233%, 0%)" stop-opacity="1"/>
<stop offset="0.800781" stop-color="rgb(19.726562%, 60.018921%, 0%)" stop-opacity="1"/>
<stop offset="0.804688" stop-color="rgb(19.335938%, 59.825134%, 0%)" stop-opacity="1"/>
<stop offset="0.808594" stop-color="rgb(18.945312%, 59.629822%, 0%)" stop-opacity="1"/>
<stop offset="0.8125" stop-color="rgb(18.554688%, 59.436035%, 0%)" stop-opacity="1"/>
<stop offset="0.816406" stop-color="rgb(18.164062%, 59.240723%, 0%)" stop-opacity="1"/>
<stop offset="0.820312" stop-color="rgb(17.773438%, 59.046936%, 0%)" stop-opacity="1"/>
<stop offset="0.824219" stop-color="rgb(17.382812%, 58.851624%, 0%)" stop-opacity="1"/>
<stop offset="0.828125" stop-color="rgb(16.992188%, 58.657837%, 0%)" stop-opacity="1"/>
<stop offset="0.832031" stop-color="rgb(16.601562%, 58.462524%, 0%)" stop-opacity="1"/>
<stop offset="0.835938" stop-color="rgb(16.210938%, 58.268738%, 0%)" stop-opacity="1"/>
<stop offset="0.839844" stop-color="rgb(15.820312%, 58.073425%, 0%)" stop-opacity="1"/>
<stop offset="0.84375" stop-color="rgb(15.429688%, 57.879639%, 0%)" stop-opacity="1"/>
<stop offset="0.847656" stop-color="rgb(15.039062%, 57.684326%, 0%)" stop-opacity="1"/>
<stop offset="0.851562" stop-color="rgb(14.648438%, 57.49054%, 0%)" stop-opacity="1"/>
<stop offset="0.855469" stop-color="rgb(14.257812%, 57.295227%, 0%)" stop-opacity="1"/>
<stop offset="0.859375" stop-color="rgb(13.867188%, 57.10144%, 0%)" stop-opacity="1"/>
<stop offset="0.863281" stop-color="rgb(13.476562%, 56.906128%, 0%)" stop-opacity="1"/>
<stop offset="0.867188" stop-color="rgb(13.085938%, 56.712341%, 0%)" stop-opacity="1"/>
<stop offset="0.871094" stop-color="rgb(12.695312%, 56.517029%, 0%)" stop-opacity="1"/>
<stop offset="0.875" stop-color="rgb(12.304688%, 56.323242%, 0%)" stop-opacity="1"/>
<stop offset="0.878906" stop-color="rgb(11.914062%, 56.12793%, 0%)" stop-opacity="1"/>
<stop offset="0.882812" stop-color="rgb(11.523438%, 55.934143%, 0%)" stop-opacity="1"/>
<stop offset="0.886719" stop-color="rgb(11.132812%, 55.738831%, 0%)" stop-opacity="1"/>
<stop offset="0.890625" stop-color="rgb(10.742188%, 55.545044%, 0%)" stop-opacity="1"/>
<stop offset="0.894531" stop-color="rgb(10.351562%, 55.349731%, 0%)" stop-opacity="1"/>
<stop offset="0.898438" stop-color="rgb(9.960938%, 55.155945%, 0%)" stop-opacity="1"/>
<stop offset="0.902344" stop-color="rgb(9.570312%, 54.960632%, 0%)" stop-opacity="1"/>
<stop offset="0.90625" stop-color="rgb(9.179688%, 54.766846%, 0%)" stop-opacity="1"/>
<stop offset="0.910156" stop-color="rgb(8.789062%, 54.571533%, 0%)" stop-opacity="1"/>
<stop offset="0.914062" stop-color="rgb(8.398438%, 54.377747%, 0%)" stop-opacity="1"/>
<stop offset="0.917969" stop-color="rgb(8.007812%, 54.182434%, 0%)" stop-opacity="1"/>
<stop offset="0.921875" stop-color="rgb(7.617188%, 53.988647%, 0%)" stop-opacity="1"/>
<stop offset="0.925781" stop-color="rgb(7.226562%, 53.793335%, 0%)" stop-opacity="1"/>
<stop offset="0.929688" stop-color="rgb(6.835938%, 53.599548%, 0%)" stop-opacity="1"/>
<stop offset="0.933594" stop-color="rgb(6.445312%, 53.404236%, 0%)" stop-opacity="1"/>
<stop offset="0.9375" stop-color="rgb(6.054688%, 53.210449%, 0%)" stop-opacity="1"/>
<stop offset="0.941406" stop-color="rgb(5.664062%, 53.015137%, 0%)" stop-opacity="1"/>
<stop offset="0.945312" stop-color="rgb(5.273438%, 52.82135%, 0%)" stop-opacity="1"/>
<stop offset="0.949219" stop-color="rgb(4.882812%, 52.626038%, 0%)" stop-opacity="1"/>
<stop offset="0.953125" stop-color="rgb(4.492188%, 52.432251%, 0%)" stop-opacity="1"/>
<stop offset="0.957031" stop-color="rgb(4.101562%, 52.236938%, 0%)" stop-opacity="1"/>
<stop offset="0.960938" stop-color="rgb(3.710938%, 52.043152%, 0%)" stop-opacity="1"/>
<stop offset="0.964844" stop-color="rgb(3.320312%, 51.847839%, 0%)" stop-opacity="1"/>
<stop offset="0.96875" stop-color="rgb(2.929688%, 51.654053%, 0%)" stop-opacity="1"/>
<stop offset="0.972656" stop-color="rgb(2.539062%, 51.460266%, 0%)" stop-opacity="1"/>
<stop offset="0.976562" stop-color="rgb(2.148438%, 51.264954%, 0%)" stop-opacity="1"/>
<stop offset="0.980469" stop-color="rgb(1.757812%, 51.071167%, 0%)" stop-opacity="1"/>
<stop offset="0.984375" stop-color="rgb(1.367188%, 50.875854%, 0%)" stop-opacity="1"/>
<stop offset="0.988281" stop-color="rgb(0.976562%, 50.682068%, 0%)" stop-opacity="1"/>
<stop offset="0.992188" stop-color="rgb(0.585938%, 50.486755%, 0%)" stop-opacity="1"/>
<stop offset="0.996094" stop-color="rgb(0.195312%, 50.292969%, 0%)" stop-opacity="1"/>
<stop offset="1" stop-color="rgb(0%, 50.195312%, 0%)" stop-opacity="1"/>
</radialGradient>
<clipPath id="clip-3">
<path clip-rule="nonzero" d="M 150 7.5 L 210 7.5 L 210 67.5 L 150 67.5 Z M 150 7.5 "/>
</clipPath>
<clipPath id="clip-4">
<rect x="0" y="0" width="15" height="15"/>
</clipPath>
<g id="source-12" clip-path="url(#clip-4)">
<path fill-rule="nonzero" fill="rgb(0%, 50.195312%, 50.195312%)" fill-opacity="1" d="M 12 7.5 C 12 9.984375 9.984375 12 7.5 12 C 5.015625 12 3 9.984375 3 7.5 C 3 5.015625 5.015625 3 7.5 3 C 9.984375 3 12 5.015625 12 7.5 Z M 12 7.5 "/>
</g>
<pattern id="pattern-0" patternUnits="userSpaceOnUse" x="0" y="0" width="15" height="15" viewBox="0 0 15 15" patternTransform="matrix(1, 0, 0, 1, 0, 225)">
<use xlink:href="#source-12"/>
</pattern>
<clipPath id="clip-5">
<path clip-rule="nonzero" d="M 228 11 L 263 11 L 263 64 L 228 64 Z M 228 11 "/>
</clipPath>
<clipPath id="clip-6">
<path clip-rule="nonzero" d="M 281.25 37.5 C 281.25 51.996094 269.496094 63.75 255 63.75 C 240.503906 63.75 228.75 51.996094 228.75 37.5 C 228.75 23.003906 240.503906 11.25 255 11.25 C 269.496094 11.25 281.25 23.003906 281.25 37.5 Z M 281.25 37.5 "/>
</clipPath>
<clipPath id="clip-7">
<path clip-rule="nonzero" d="M 0 0 L 61 0 L 61 61 L 0 61 Z M 0 0 "/>
</clipPath>
<image id="source-19" x="0" y="0" width="300" height="225" xlink:href="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAASwAAADhCAAAAABXF9d3AAAAAmJLR0QA/4ePzL8AAAdnSURBVHic7Zxhjus2EoS7mrrCBjnF3v8cC+wlNlcwq/KjSUr2eBb5kVjJsL55mDe2bEAqdBdbLZIRxhhjjDHGGGOMMcYYY4wxxhhjjDHGGGOMMcYYY4wxxhhjjDHGGGOMMcYYY4wxxhhjjDHGGGOMMf8cEP/65f8dDZyvFKHvP/u/3/68s/qbcsSv/357AEggAEy5FJJCot4r9p8dxHpLIgFkADO4FCEpqBTFT57i34e3YmWi1AIQmJGlkJQSk8kt5XojViYykSi5hm9p5KGoZBJbyvVVrJZZkZUjriq0pBFbrMgC+sdP9m5excpJmRbiavAhSkmRAIDtgutFrGyZDdlmZFUeYkhVlgUhO7IDsZlaz2K1zPqHzKtpRVwtixDYAxGbpeKTWK0NrXKZfEy1hmVRRJIAOtARW6l1Fau1nHIh54AYp1gxhkIiWVJFbKXWRazWWsv6QWXiMK1ZOpRlMTmkQqBvpdYpVil1ScRlWqdYw7IAxog47aTWEitzaDVNvgbEKLlKqhCpysFZ2LfQPjc/U6xsWWk45UJLIPN5NCRSlYPnOKjYpoJYYlXutZZHZmuzMp2uVZGlFAlU9Y5Hvdtim9AaYg2lWstjJmJVpriWDqKQvWysx/GIKBHbJrZVYpVh5YtvoY0uDYZlMdUFziRsIamVirdexKdYYmEa+ynXuOc5I4sUtPxqlKlNuZVYiTyjKme5dbpWRIVWkmAgqh/YokW02eK68yI+RYmV5VKY6Xgp5IdpVbLNsmHdWDNTTco9QuuI6iEnMDJx1hAVW3M41IysKt0jokWTmpJI5h6hdUQERhrmrB9qZCzXakAEFCH1Ggv7bDFXTKW0iVZxlFbAUAw5Qqsiq40uTTWz2LkejbXKwWQS2EStox56re5oWyF25ErEiCjLAjvwmAVqUzJTQ7G7r+QDHBEjrHCOiePXkZkNQEZEUMoO4FFmFSMHmUzm/NAP5whgdBdq6EsAFVJH5pFoWaNfEzv4iONRZgUkgUwC9ecGoXXEi1TL5Cu02shDSahbnKaoHNSLXHdfyl/PERFxia3ETMoct4mZJRZRak2PAlJnXN19HR+h0hArGS/WNWt6ICOoZI9Q5NWsZgKuOv9nc8RSK8Zlj+57NtStT2ZAjUREtGlXmVzf2EWrEisu4TX+a6Ogby0zAWk4V1Oy8eXDiNhFrHmlV8Gmg1U/EBFiDymly/EzoraQqjwrzk471itgDo4tkRRCKl8fQsX5lXp174V8giPW/L56jnNKkTGiqyWSoRSASOLyqdLoeYLgz6Wafxe5YkkQmIK1ZLCEWll3pt8uUkV8d5cyswqIRB6JvL61Kd+JNSeOSkHxQfH61qZUGo55yCWD1h8SmyQGxZpQOg+MecvS+eUNOOJJqmrqVc+4hAIRTIrkFOzyqb3kOmJdfERNSB5SSFUr9BB6iJ0VXzrlnF+pV/deyCc4Ii5Zp4tQ1ewDQglIHFyOj2/ENjZ2jPS7CBWS1JOr366AgmTvZBfVXz+sTeQ6TqHGCoqajiyi13Q1sboOYu/s6qRElYGdX9xErDNAuFYEgOgAo0coE4yoPOzrF1UOxud8/NkMzxJTkkgMX08SjyPUJI5OKdnJx6mTpoNxC6WiImsKlWP4A4geHVFqzSfQ7OKD7Cu+KrSWYHdfyl/PETM2llwSOwA8jnhk0/l0R50VWuwzAy+xtYVYsaxqmlWPekb/aJISYMTIQ7KP0OpX66L2mEdzRPWpCIJVLhAAejyalE08n0iLnadMVUZwSrZBYMURIeYILqJCaxxTSM9zHahO9t57L8/iNC5xE7GidBpCAeiBeqyqVMXZKMZGIvbnIqIUu/tCPsEREWVYqpL9MtGviS/zs6jhV70P61KVqFtYVtVZswitech9iZMpzu78iqwnh9eMr3uv4kOUWEkMs1rrJqpL82VO6XAtVmidY+Kd1/AxqvlHjGlq6GN1iZqEBj7PVpZ6FfIrDcmuXQLrFKtHn09shrk31NSPp3nw1LD3vir5vplYMUbBiLrFGZOTx1h4etZqa/VOPth7L8HuO/+PMpejcD1ofbSajdXEr2t3KLGLy7cqyu46+U+zxLoshVOTWiqR4tdVYbN8KLl6Z99OrFjmNHe7SIFv1huu8uEcDW87+U9zLs4ci1IVimDNRZ7l+ylWlQ+VieNnF8OKp2W/PUKtSvdUZvLdGum6d9YZWRtp9bSgvEfUFCxliplM8M3q+9FqGHLdctY38bRVQS+pxnoAvt/XoSJrmvwd53wbz5tg9HoonQ0Xy7oubNK651HnRuNg8bK9CseGBCmI7/eiWR2/ncbB4nXjHrLV8x1kYljW6y5HQ669UjDi3ZZQXWXuF8t63j9rmvwNZ3szbzYbI1NMLst62plt3E3vKNU329hxrgh4t+efdumLfuWbDRIZRFVZf3g3yQ044rf/fncMl6m2a0Lgt0r9/J03jTHGGGOMMcYYY4wxxhhjjDHGGGOMMcYYY4wxxhhjjDHGGGOMMcYYY4wxxhhjjDHGGGOMMcYYY/5R/A6KyfWRH/j6/AAAAABJRU5ErkJggg=="/>
<mask id="mask-2">
<g filter="url(#filter-remove-color)">
<use xlink:href="#source-19" filter="url(#filter-color-to-alpha)" transform="matrix(1, 0, 0, 1, -7, -82)"/>
</g>
</mask>
<image id="source-18" x="0" y="0" width="300" height="225" xlink:href="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAASwAAADhCAIAAAD9Hh/8AAAABmJLR0QA/wD/AP+gvaeTAAAA20lEQVR4nO3BAQ0AAADCoPdPbQ43oAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAC4NxgSAAF0CjodAAAAAElFTkSuQmCC"/>
<clipPath id="clip-8">
<rect x="0" y="0" width="61" height="61"/>
</clipPath>
<g id="source-24" clip-path="url(#clip-8)">
<g clip-path="url(#clip-7)">
<g mask="url(#mask-2)">
<use xlink:href="#source-18" transform="matrix(1, 0, 0, 1, -7, -82)"/>
</g>
</g>
</g>
<mask id="mask-1">
<g filter="url(#filter-remove-color)">
<use xlink:href="#source-24" transform="matrix(1, 0, 0, 1, 7, 82)"/>
</g>
</mask>
<clipPath id="clip-9">
<rect x="0" y="0" width="61" height="61"/>
</clipPath>
<g id="source-23" clip-path="url(#clip-9)">
<path fill-rule="nonzero" fill="rgb(50.195312%, 0%, 50.195312%)" fill-opacity="1" d="M 0.5 0.5 L 60.5 0.5 L 60.5 60.5 L 0.5 60.5 Z M 0.5 0.5 "/>
</g>
<clipPath id="clip-10">
<rect x="0" y="0" width="300" height="225"/>
</clipPath>
<g id="source-27" clip-path="url(#clip-10)">
<g mask="url(#mask-1)">
<use xlink:href="#source-23" transform="matrix(1, 0, 0, 1, 7, 82)"/>
</g>
</g>
<mask id="mask-3">
<g filter="url(#filter-remove-color)">
<rect x="-30" y="-22.5" width="360" height="270" fill="rgb(0%, 0%, 0%)" fill-opacity="0.5"/>
</g>
</mask>
<clipPath id="clip-11">
<rect x="0" y="0" width="300" height="225"/>
</clipPath>
<g id="source-30" clip-path="url(#clip-11)">
<path fill-rule="nonzero" fill="rgb(100%, 0%, 0%)" fill-opacity="1" d="M 82.5 82.5 L 120 82.5 L 120 120 L 82.5 120 Z M 82.5 82.5 "/>
<path fill-rule="nonzero" fill="rgb(0%, 0%, 100%)" fill-opacity="1" d="M 97.5 97.5 L 135 97.5 L 135 135 L 97.5 135 Z M 97.5 97.5 "/>
</g>
<image id="source-34" x="0" y="0" width="300" height="225" xlink:href="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAASwAAADhCAAAAABXF9d3AAAAAmJLR0QA/4ePzL8AAAI8SURBVHic7dtLb9NAFIBRj8dJ+gCKKiji8f9/XHkorZo0TjwediyJb5GFpZ6ztqKrT45nM7dpAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgMnS/x7gL1KTAvPVpjZ1xmmapunm/fl/kJrUtjm103LVsZZxbObNtdxYTZtXq9UqT6pVx3I6nU5lnHWixcZKKa8vr68vNzmdr1Vr6Z93u+fjvP/ExcZq2nzx7vb25nqVJzxcTruHX7mWscw50mJjpdRd3Nx9vru5zBPerPL8cN+Vvh/S63yzUnfx7uO3rx+uuwmxht2P9bB73M17uC84Vru+en/35dObVXv22fH0tD5tr9YTj86XWnKsbnP15v3t20mx1v3Pq033amM1KeVus7m4XE+IdTxtNt2Uc/OfLDhWk1Lb5pzz+Vgp59y2c7dqzg/CH2IFiBUgVoBYAWIFiBUgVoBYAWIFiBUgVoBYAWIFiBUgVoBYAWIFiBUgVoBYAWIFiBUgVoBYAWIFiBUgVoBYAWIFiBUgVoBYAWIFLPmaZK3jWEop56+2j6WUcawz7zktOVatZej7w2qYclv50PdDmbvWcmPVcej3T9vNcdo9+O3Tvh/GeWstOdZxv71fHaduWNxv98fXG2s4PH7vjr8m7+58fzwMrzRWrcPhIQ+Pga2wh8Mw71drsbGasRxS2f+M7BseZl7OXO6OdHrRJuusb9aCY71gR3rmlfLlxlrg9j0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQ8BtYLdCh52dzCQAAAABJRU5ErkJggg=="/>
<mask id="mask-4">
<g filter="url(#filter-remove-color)">
<use xlink:href="#source-34" filter="url(#filter-color-to-alpha)"/>
</g>
</mask>
<image id="source-33" x="0" y="0" width="300" height="225" xlink:href="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAASwAAADhCAIAAAD9Hh/8AAAABmJLR0QA/wD/AP+gvaeTAAAFAElEQVR4nO3dT44cRRrG4ffLyKru8h8YJCxm9qy4QwsuAdexuQ7ezgFAvoMlTsAgIw3gtru7OjODRY/ZzHhWM5l08TyqRe3iU6h+lZG5yQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4ETV1gPwf/EsSfLZpjO8TPJuEv4LEZ6UnnydfJ68SpIckqvkbPUxbt4tneRJ8l3y1E/t/ezMSfkmSXKdzMnDi4t5WXI8LtM09L7aDEvVMI7Z79swvHnxoiXnSZKvVpvgvhHh6Xj2+/nz4mJ+/bofjzXP8zTVBx9UMre2wgxtnnvSf/21jWNvrfb79vhxXrxI8tLR9D3GrQfgf+PuIJovv5xevRp++mk+HpfDYUyGZRmq5mka5nmdMdo4LsPQW5t2u+Ht25qm5YsvxidP8vx596//n6zx78gKKvlb8pdPP735+efh7GyuGsexT1ON49x7qnqywifJMs81DD1pZ2fLOLYHD+bb2wfn5/X9939Pvt12m/6QXAlPx0fJ5TzvLy9vDofhzZu+29Vdh8PQe2+r3BYuVTUMfZ5rHPvV1XB7ezuOZ1dXlx9//FHywwoT3EMiPB2PklfX1z0Zbm764dCTYZoyTamqvtKTmUpSlWnqyTKONY7Dzc0xma+vP1plgPtIhKfjx+Th8XhV1aapqu7Sq92ut1bznHUyrOqtVdKXZZjn9N57n1s7HI8/rrH8vSTCk3I9z2fHY9/t5iS91zCk95qmJKlVnom8W+7uDJyqVjUej9erPBa6p0R4aube03vdPSbpPdOUcczd99W8W7R6X1Ze+h4ath4A/uxECBsTIWxMhLAxEcLGRAgbEyFsTISwMRHCxkQIGxMhbEyEsDERwsZECBsTIWxMhLAxEcLGRAgbEyFsTISwMRHCxkQIGxMhbEyEsDERwsZECBsTIWxMhLAxEcLGRAgbEyFsTISwMRHCxkQIG/O67FPTqnrV3TvrU/Wvd2VnvXfWJ8k4piq996qW1N08vIcIT8p5a1f7fZvnqkpVX5Yaht5azfNKL46vulvubun0Pvc+7/eH1t6ssfy95Dh6Oj5Jrvb71nuNYx/HpbWqyu3tegUm6b3mObe3VbW01sexxrH1frXff7LSBPePK+HpuEzG8/NdcnN2NvzyS+12NY49yTj23odVOlyqqiq91zgO05Tb2+XDD8+urm7Pzy9XWP5+EuHp+Gfy19ZeP3q0q7p9+LC11q+uqmpZllTNq9wTVtKXZajq01SHw7zf78bx+OjR49b+scLy95Pj6Il4mvxwdw08HHJ5WW/fTtNUSY7HcberZFjlU8m42+V4rGSapnr7NpeXw+Fwc3b2Q/J06136Y3IlPBGVPEvy/PmY5OKivX49HI81z/Oy9N6rtbm1FcZo8zz33pelzfOY1IMHw+PHw7ff/j4k/862nJRvkiTXyZw8vLiYlyXH4zJN69wQ3lmqhnHMft+G4c2LFy05T5J8tdoE940IT0pPvk4+T14lSQ7JVXK2+hg375ZO8iT5Lnnqp/Z+duY0PUuSfLbpDC+TvJsEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/o98Ai1S03N8qVigAAAAASUVORK5CYII="/>
<clipPath id="clip-12">
<rect x="0" y="0" width="300" height="225"/>
</clipPath>
<g id="source-39" clip-path="url(#clip-12)">
<path fill-rule="nonzero" fill="rgb(100%, 0%, 100%)" fill-opacity="1" d="M 240 97.5 L 285 97.5 L 285 142.5 L 240 142.5 Z M 240 97.5 "/>
</g>
<g id="compositing-group-0" transform="translate(30, 22.5)">
<rect x="-30" y="-22.5" width="360" height="270" fill="rgb(0%, 0%, 0%)" fill-opacity="0"/>
<rect x="-30" y="-22.5" width="360" height="270" fill="rgb(100%, 100%, 100%)" fill-opacity="1"/>
</g>
<mask id="mask-5">
<use xlink:href="#compositing-group-0"/>
</mask>
<mask id="mask-6">
<use xlink:href="#compositing-group-0" filter="url(#filter-remove-color-and-invert-alpha)"/>
</mask>
<mask id="mask-7">
<g transform="translate(30, 22.5)">
<rect x="-30" y="-22.5" width="360" height="270" fill="rgb(100%, 100%, 100%)" fill-opacity="1"/>
</g>
</mask>
<g id="compositing-group-1" mask="url(#mask-7)">
<g transform="translate(30, 22.5)">
<use xlink:href="#source-39"/>
</g>
</g>
<g id="compositing-group-2" transform="translate(30, 22.5)">
<g clip-path="url(#clip-0)">
<g mask="url(#mask-0)">
<rect x="-30" y="-22.5" width="360" height="270" fill="url(#linear-pattern-0)"/>
</g>
</g>
<g clip-path="url(#clip-1)">
<g clip-path="url(#clip-2)">
<path fill-rule="nonzero" fill="url(#radial-pattern-0)" d="M 82.5 7.5 L 82.5 67.5 L 142.5 67.5 L 142.5 7.5 Z M 82.5 7.5 "/>
</g>
</g>
<path fill="none" stroke-width="2.25" stroke-linecap="butt" stroke-linejoin="miter" stroke="rgb(0%, 0%, 0%)" stroke-opacity="1" stroke-dasharray="4.5 2.25" stroke-miterlimit="4" d="M 142.5 37.5 C 142.5 54.070312 129.070312 67.5 112.5 67.5 C 95.929688 67.5 82.5 54.070312 82.5 37.5 C 82.5 20.929688 95.929688 7.5 112.5 7.5 C 129.070312 7.5 142.5 20.929688 142.5 37.5 Z M 142.5 37.5 "/>
<g clip-path="url(#clip-3)">
<path fill-rule="nonzero" fill="url(#pattern-0)" d="M 150 7.5 L 210 7.5 L 210 67.5 L 150 67.5 Z M 150 7.5 "/>
</g>
<g clip-path="url(#clip-5)">
<g clip-path="url(#clip-6)">
<path fill-rule="nonzero" fill="rgb(100%, 64.704895%, 0%)" fill-opacity="1" d="M 225 7.5 L 262.5 7.5 L 262.5 67.5 L 225 67.5 Z M 225 7.5 "/>
</g>
</g>
<use xlink:href="#source-27"/>
<g mask="url(#mask-3)">
<use xlink:href="#source-30"/>
</g>
<g mask="url(#mask-4)">
<use xlink:href="#source-33"/>
</g>
<path fill-rule="nonzero" fill="rgb(0%, 100%, 100%)" fill-opacity="1" d="M 225 82.5 L 270 82.5 L 270 127.5 L 225 127.5 Z M 225 82.5 "/>
</g>
<g id="compositing-group-3" filter="url(#filter-0)" mask="url(#mask-5)">
<rect x="0" y="0" width="360" height="270" fill="rgb(0%, 0%, 0%)" fill-opacity="1"/>
</g>
<g id="compositing-group-4" mask="url(#mask-6)">
<use xlink:href="#compositing-group-2"/>
</g>
</defs>
<g filter="url(#filter-1)" transform="translate(-30, -22.5)">
<rect x="0" y="0" width="360" height="270" fill="rgb(0%, 0%, 0%)" fill-opacity="1"/>
</g>
<g fill="rgb(0%, 0%, 50.195312%)" fill-opacity="1">
<use xlink:href="#glyph-0-0" x="7.5" y="194.999023"/>
<use xlink:href="#glyph-0-1" x="30.03" y="194.999023"/>
<use xlink:href="#glyph-0-2" x="48.48" y="194.999023"/>
<use xlink:href="#glyph-0-2" x="56.79" y="194.999023"/>
<use xlink:href="#glyph-0-3" x="65.1" y="194.999023"/>
</g>
<path fill-rule="evenodd" fill="rgb(50.195312%, 50.195312%, 50.195312%)" fill-opacity="1" d="M 112.5 165 L 157.5 165 L 157.5 210 L 112.5 210 Z M 123.75 176.25 L 146.25 176.25 L 146.25 198.75 L 123.75 198.75 Z M 123.75 176.25 "/>
<path fill="none" stroke-width="6" stroke-linecap="round" stroke-linejoin="miter" stroke="rgb(0%, 50.195312%, 0%)" stroke-opacity="1" stroke-miterlimit="4" d="M 179.998467 210 L 202.501865 165 L 224.998467 210 " transform="matrix(1, 0, 0.0874887, 1, 0, 0)"/>
</svg>
