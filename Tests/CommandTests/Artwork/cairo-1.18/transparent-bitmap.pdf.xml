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
<path clip-rule="nonzero" d="M 30 30 L 60 30 L 60 60 L 30 60 Z M 30 30 "/>
</clipPath>
<image id="source-7" x="0" y="0" width="40" height="40" xlink:href="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACgAAAAoCAAAAACpleexAAAAAmJLR0QA/4ePzL8AAAEKSURBVDiNrdQxboMwGIbh15bYMJ3JBVpOgNi4QoYcwEOWZGiPyIZ6g+QEXWtg/zukEikB+4/UbwLpwdjYfPDfMYvbsm6b12K49t3nl2w+lfsgc4LP11l2kmVO2YqrhgcnEqoHt19hIiL7hfMbTsSrxluOWUWcyDzPbG0dc4YMsABHt/lpAdyR287kY9QBbsICh5TjAAbMd5GC44tYKJMOV2KhTjqosdAqYIuFRgEbDIT0HBkLA9sH+S7GwqBwIxauCnjBQq+APRY6BewAdtEzdsvuqb2Wj+Sb3+W58zidE+48/V5kIbqSMPeF9i/U/9f6ptB3j77N9P0I5P5+1L+Nu9bhb268xDs8lh8VL8h8Y6L7YgAAAABJRU5ErkJggg=="/>
<mask id="mask-0">
<g filter="url(#filter-remove-color)">
<use xlink:href="#source-7" filter="url(#filter-color-to-alpha)" transform="matrix(0.75, 0, 0, 0.75, 30, 30)"/>
</g>
</mask>
<image id="source-6" x="0" y="0" width="40" height="40" xlink:href="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACgAAAAoCAIAAAADnC86AAAABmJLR0QA/wD/AP+gvaeTAAAAlUlEQVRYhe3YyxKAIAgFUOv//7kWzjRlysuLLOSuGU6sAkvZLYe89IJ2FJUJSVVfpsBACrtT8KRKA0MYohJGHwaqI6YDw9Wu1MJO6h/7wK5q453+FvMFK8Z9k9ETLxv3UcMmTjjhhBNOWJxtf4s1m60+NTFbpqvN7NVOtuiSgNuK2wloq69FiG28j2f42RcBA6/oGJIbZpcVNlU72f8AAAAASUVORK5CYII="/>
</defs>
<path fill-rule="nonzero" fill="rgb(0%, 100%, 100%)" fill-opacity="1" d="M 7.5 7.5 L 45 7.5 L 45 45 L 7.5 45 Z M 7.5 7.5 "/>
<g clip-path="url(#clip-0)">
<g mask="url(#mask-0)">
<use xlink:href="#source-6" transform="matrix(0.75, 0, 0, 0.75, 30, 30)"/>
</g>
</g>
</svg>
