import WhirlGraphics

extension DisplayList {
    /// Whether the lists are known to have the same alpha everywhere, and so to cast the same shadow.
    func hasSameAlpha(as other: DisplayList) -> Bool {
        count == other.count
            && zip(self, other).allSatisfy {
                $0.transform == $1.transform && ($0.hasSameVersion(as: $1) || $0.content.hasSameAlpha(as: $1.content))
            }
    }
}

extension DisplayItem.Content {
    fileprivate func hasSameAlpha(as other: DisplayItem.Content) -> Bool {
        switch (self, other) {
        case (
            .fill(let path, let style, .color(let color)), .fill(let otherPath, let otherStyle, .color(let otherColor))
        ):
            color.alpha == otherColor.alpha && style == otherStyle && path == otherPath
        case (
            .stroke(let path, let style, .color(let color)),
            .stroke(let otherPath, let otherStyle, .color(let otherColor))
        ):
            color.alpha == otherColor.alpha && style == otherStyle && path == otherPath
        case (.text(let run, .color(let color)), .text(let otherRun, .color(let otherColor))):
            color.alpha == otherColor.alpha && run == otherRun
        // These may turn colour into alpha.
        case (.group(.filter, _), _), (.group(.shader, _), _): self == other
        case (.group(.recolor, let list), .group(.recolor, let otherList)): list.hasSameAlpha(as: otherList)
        case (.group(let effect, let list), .group(let otherEffect, let otherList)):
            effect == otherEffect && list.hasSameAlpha(as: otherList)
        default: self == other
        }
    }
}
