/// How an item depends on its backdrop, which is what has been drawn behind it.
struct BackdropUse: OptionSet, Sendable {
    let rawValue: UInt8

    /// A blend mode in the item is to see the backdrop.
    static let blend: BackdropUse = BackdropUse(rawValue: 1)
    /// A material in the item is to see it.
    static let blur: BackdropUse = BackdropUse(rawValue: 2)
    /// The item's own effect takes a layer, in which they would not see it.
    static let hidden: BackdropUse = BackdropUse(rawValue: 4)
}

extension DisplayItem.Content {
    /// - Complexity: O(1) for each direct child.
    var backdropUse: BackdropUse {
        guard case .group(let effect, let items) = self else { return [] }
        var inner: BackdropUse = []
        for index in items.indices { inner.formUnion(items[index].backdropUse) }
        inner.remove(.hidden)
        let materials: BackdropUse = inner.contains(.blur) ? [.blur, .hidden] : []
        return switch effect.role {
        case .transparent: inner
        case .distributive, .wholePicture: inner.isEmpty ? [] : inner.union(.hidden)
        case .isolating: materials
        case .blend, .blendedShadow: materials.union(.blend)
        case .backdropBlur: .blur
        case .sealed: []
        }
    }
}

extension Effect {
    /// What an effect means for the blend modes and materials inside its group.
    enum Role: Equatable {
        /// It takes no layer, so they see the backdrop as it is.
        case transparent
        /// They see the backdrop, because the effect can be applied to each part of the group in turn.
        case distributive
        /// It needs the group as one picture. Materials see the backdrop, and so does a blend mode that is all of it.
        case wholePicture
        /// Only materials see the backdrop.
        case isolating
        /// The group itself blends, and is isolating inside.
        case blend
        /// The group's shadow blends, and the group is isolating inside.
        case blendedShadow(Shadow)
        case backdropBlur
        /// Nothing inside sees the backdrop.
        case sealed
    }

    var role: Role {
        switch self {
        case .plain, .projection, .recolor, .wireframe, .blend(.normal): .transparent
        case .opacity, .clip, .mask, .blur: .distributive
        case .shadow(let shadow) where shadow.blendMode != .normal: .blendedShadow(shadow)
        case .shadow, .filter: .wholePicture
        case .isolate: .isolating
        case .blend: .blend
        case .backdropBlur: .backdropBlur
        case .tiles, .shader: .sealed
        }
    }
}
