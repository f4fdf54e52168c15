/// The circumstances that choose among a set's variants, besides the scale.
package struct AssetTraits: Hashable, Sendable {
    static let all: [AssetTraits] = [false, true].flatMap { isDark in
        [false, true].map { AssetTraits(isDark: isDark, isRightToLeft: $0) }
    }

    let isDark: Bool
    let isRightToLeft: Bool

    package init(isDark: Bool = false, isRightToLeft: Bool = false) {
        self.isDark = isDark
        self.isRightToLeft = isRightToLeft
    }
}
