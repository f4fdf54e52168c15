<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="200" height="200" viewBox="0 0 200 200">
<defs>
<filter id="filter-remove-color-and-invert-alpha" x="0%" y="0%" width="100%" height="100%">
<feColorMatrix color-interpolation-filters="sRGB" values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 -1 1"/>
</filter>
<filter id="filter-0" x="0%" y="0%" width="100%" height="100%">
<feImage xlink:href="#compositing-group-1" result="source" x="0" y="0" width="240" height="240"/>
<feImage xlink:href="#compositing-group-2" result="destination" x="0" y="0" width="240" height="240"/>
<feBlend in="source" in2="destination" mode="multiply" color-interpolation-filters="sRGB"/>
</filter>
<filter id="filter-1" x="0%" y="0%" width="100%" height="100%">
<feImage xlink:href="#compositing-group-3" result="source" x="0" y="0" width="240" height="240"/>
<feImage xlink:href="#compositing-group-4" result="destination" x="0" y="0" width="240" height="240"/>
<feComposite in="source" in2="destination" operator="arithmetic" k1="0" k2="1" k3="1" k4="0" color-interpolation-filters="sRGB"/>
</filter>
<g id="compositing-group-0" transform="translate(20, 20)">
<rect x="-20" y="-20" width="240" height="240" fill="rgb(0%, 0%, 0%)" fill-opacity="0"/>
<rect x="-20" y="-20" width="240" height="240" fill="rgb(100%, 100%, 100%)" fill-opacity="1"/>
</g>
<mask id="mask-0">
<use xlink:href="#compositing-group-0"/>
</mask>
<mask id="mask-1">
<use xlink:href="#compositing-group-0" filter="url(#filter-remove-color-and-invert-alpha)"/>
</mask>
<mask id="mask-2">
<g transform="translate(20, 20)">
<path fill-rule="nonzero" fill="rgb(100%, 100%, 100%)" fill-opacity="1" d="M 70 130 L 170 130 L 170 30 L 70 30 Z M 70 130 "/>
</g>
</mask>
<g id="compositing-group-1" mask="url(#mask-2)">
<g transform="translate(20, 20)">
<rect x="-20" y="-20" width="240" height="240" fill="rgb(100%, 100%, 0%)" fill-opacity="1"/>
</g>
</g>
<g id="compositing-group-2" transform="translate(20, 20)">
<path fill-rule="nonzero" fill="rgb(0%, 100%, 100%)" fill-opacity="1" d="M 20 180 L 120 180 L 120 80 L 20 80 Z M 20 180 "/>
</g>
<g id="compositing-group-3" filter="url(#filter-0)" mask="url(#mask-0)">
<rect x="0" y="0" width="240" height="240" fill="rgb(0%, 0%, 0%)" fill-opacity="1"/>
</g>
<g id="compositing-group-4" mask="url(#mask-1)">
<use xlink:href="#compositing-group-2"/>
</g>
</defs>
<g filter="url(#filter-1)" transform="translate(-20, -20)">
<rect x="0" y="0" width="240" height="240" fill="rgb(0%, 0%, 0%)" fill-opacity="1"/>
</g>
</svg>
