<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="75" height="75" viewBox="0 0 75 75">
<defs>
<filter id="filter-remove-color" x="0%" y="0%" width="100%" height="100%">
<feColorMatrix color-interpolation-filters="sRGB" values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0" />
</filter>
<filter id="filter-color-to-alpha" x="0%" y="0%" width="100%" height="100%">
<feColorMatrix color-interpolation-filters="sRGB" values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0.2126 0.7152 0.0722 0 0"/>
</filter>
<clipPath id="clip-0">
<path clip-rule="nonzero" d="M 0 0 L 30 0 L 30 30 L 0 30 Z M 0 0 "/>
</clipPath>
<image id="source-9" x="0" y="0" width="75" height="75" xlink:href="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEsAAABLCAAAAAAdJSU2AAAAAmJLR0QA/4ePzL8AAAE0SURBVFiF7ZbPTsJAEIeHNiEtN14B3qJieITGQHgSJXgzBiIJ8TmEIw9ReAkwATkAF/TogR0PBiPb/cMMeiHz3Ta/ydfddna3AIIgCIIgCJdJ4cS68CpNKmXYvWbjyf6sJ8adLf6wacdnqForPGLZ5JoKDwo1VD9gqYKRbkJEHLJkTyYVYpehaplVqBpkVby0uHBVorrubSrENlEVbu2udUhz1e0qxJpW7Pm0KSX0uBJK6HFVXGFVG3vOic+iK4yOx7x9Zcbj+nCF7zTX3BXOaK6MHea5dvWqs2HyhBvHHtLX5Fnj/tmeDRRtXhAtbNN6o98gzdxh/426IasAembXI0MFwdCkeuFtmD+80wCgoR36C867OhDdrX/11W1krjr13yRI0qRaht08G0+pfSUIgvAffAFt6r/qUyd6OQAAAABJRU5ErkJggg=="/>
<mask id="mask-1">
<g filter="url(#filter-remove-color)">
<use xlink:href="#source-9" filter="url(#filter-color-to-alpha)" transform="matrix(1, 0, 0, 1, -30, -30)"/>
</g>
</mask>
<image id="source-8" x="0" y="0" width="75" height="75" xlink:href="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEsAAABLCAIAAAC3LO29AAAABmJLR0QA/wD/AP+gvaeTAAAAJ0lEQVR4nO3BAQ0AAADCoPdPbQ43oAAAAAAAAAAAAAAAAAAAAAD4M0I2AAGzVuFBAAAAAElFTkSuQmCC"/>
<clipPath id="clip-1">
<rect x="0" y="0" width="30" height="30"/>
</clipPath>
<g id="source-14" clip-path="url(#clip-1)">
<g clip-path="url(#clip-0)">
<g mask="url(#mask-1)">
<use xlink:href="#source-8" transform="matrix(1, 0, 0, 1, -30, -30)"/>
</g>
</g>
</g>
<mask id="mask-0">
<g filter="url(#filter-remove-color)">
<use xlink:href="#source-14" transform="matrix(1, 0, 0, 1, 30, 30)"/>
</g>
</mask>
<clipPath id="clip-2">
<path clip-rule="nonzero" d="M 0 0 L 30 0 L 30 30 L 0 30 Z M 0 0 "/>
</clipPath>
<clipPath id="clip-3">
<rect x="0" y="0" width="30" height="30"/>
</clipPath>
<g id="source-13" clip-path="url(#clip-3)">
<g clip-path="url(#clip-2)">
<rect x="-57.3" y="-57.3" width="129.6" height="129.6" fill="rgb(100%, 0%, 0%)" fill-opacity="1"/>
</g>
</g>
<clipPath id="clip-4">
<rect x="0" y="0" width="75" height="75"/>
</clipPath>
<g id="source-17" clip-path="url(#clip-4)">
<g mask="url(#mask-0)">
<use xlink:href="#source-13" transform="matrix(1, 0, 0, 1, 30, 30)"/>
</g>
</g>
</defs>
<path fill-rule="nonzero" fill="rgb(0%, 100%, 100%)" fill-opacity="1" d="M 7.5 7.5 L 45 7.5 L 45 45 L 7.5 45 Z M 7.5 7.5 "/>
<use xlink:href="#source-17"/>
</svg>
