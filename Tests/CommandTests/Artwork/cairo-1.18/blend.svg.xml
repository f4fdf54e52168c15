<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="100" height="100" viewBox="0 0 100 100">
<defs>
<filter id="filter-remove-color-and-invert-alpha" x="0%" y="0%" width="100%" height="100%">
<feColorMatrix color-interpolation-filters="sRGB" values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 -1 1"/>
</filter>
<filter id="filter-0" x="0%" y="0%" width="100%" height="100%">
<feImage xlink:href="#compositing-group-1" result="source" x="0" y="0" width="120" height="120"/>
<feImage xlink:href="#compositing-group-2" result="destination" x="0" y="0" width="120" height="120"/>
<feBlend in="source" in2="destination" mode="multiply" color-interpolation-filters="sRGB"/>
</filter>
<filter id="filter-1" x="0%" y="0%" width="100%" height="100%">
<feImage xlink:href="#compositing-group-3" result="source" x="0" y="0" width="120" height="120"/>
<feImage xlink:href="#compositing-group-4" result="destination" x="0" y="0" width="120" height="120"/>
<feComposite in="source" in2="destination" operator="arithmetic" k1="0" k2="1" k3="1" k4="0" color-interpolation-filters="sRGB"/>
</filter>
<clipPath id="clip-0">
<rect x="0" y="0" width="100" height="100"/>
</clipPath>
<g id="source-7" clip-path="url(#clip-0)">
<path fill-rule="nonzero" fill="rgb(100%, 0%, 100%)" fill-opacity="1" d="M 30 30 L 80 30 L 80 80 L 30 80 Z M 30 30 "/>
</g>
<g id="compositing-group-0" transform="translate(10, 10)">
<rect x="-10" y="-10" width="120" height="120" fill="rgb(0%, 0%, 0%)" fill-opacity="0"/>
<rect x="-10" y="-10" width="120" height="120" fill="rgb(100%, 100%, 100%)" fill-opacity="1"/>
</g>
<mask id="mask-0">
<use xlink:href="#compositing-group-0"/>
</mask>
<mask id="mask-1">
<use xlink:href="#compositing-group-0" filter="url(#filter-remove-color-and-invert-alpha)"/>
</mask>
<mask id="mask-2">
<g transform="translate(10, 10)">
<rect x="-10" y="-10" width="120" height="120" fill="rgb(100%, 100%, 100%)" fill-opacity="1"/>
</g>
</mask>
<g id="compositing-group-1" mask="url(#mask-2)">
<g transform="translate(10, 10)">
<use xlink:href="#source-7"/>
</g>
</g>
<g id="compositing-group-2" transform="translate(10, 10)">
<path fill-rule="nonzero" fill="rgb(0%, 100%, 100%)" fill-opacity="1" d="M 10 10 L 60 10 L 60 60 L 10 60 Z M 10 10 "/>
</g>
<g id="compositing-group-3" filter="url(#filter-0)" mask="url(#mask-0)">
<rect x="0" y="0" width="120" height="120" fill="rgb(0%, 0%, 0%)" fill-opacity="1"/>
</g>
<g id="compositing-group-4" mask="url(#mask-1)">
<use xlink:href="#compositing-group-2"/>
</g>
</defs>
<g filter="url(#filter-1)" transform="translate(-10, -10)">
<rect x="0" y="0" width="120" height="120" fill="rgb(0%, 0%, 0%)" fill-opacity="1"/>
</g>
</svg>
