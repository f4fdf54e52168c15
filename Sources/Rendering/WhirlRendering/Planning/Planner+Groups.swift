import Foundation
import WhirlGeometry
import WhirlGraphics

/// The render nodes of groups, and the layers that they inherit from the last frame.
extension Planner {
    /// In pixels. A moving or growing blur is planned this far beyond what is visible, so that its layer serves for
    /// many frames.
    private static let marginOfMovingBlur: Double = 384

    /// An effect as it is before its children are planned.
    struct Setting {
        var kind: RenderNode.Kind = .group
        /// The children's context.
        var inner: Context
        var stencil: Outcome<PlannedList>?
        var blur: GaussianBlur?
        /// Drawn beneath the group.
        var underlay: RenderNode?
    }

    /// A group whose children have yet to be planned.
    final class OpenGroup {
        let effect: Effect
        let list: DisplayList
        let context: Context
        let setting: Setting
        let keptLayers: KeptLayers?

        init(effect: Effect, list: DisplayList, context: Context, setting: Setting, keptLayers: KeptLayers? = nil) {
            self.effect = effect
            self.list = list
            self.context = context
            self.setting = setting
            self.keptLayers = keptLayers
        }
    }

    func begin(_ item: DisplayItem, effect: Effect, list: DisplayList, in outer: Context, after old: Counterpart?)
        throws(RenderError) -> Step
    {
        if case .opacity(let opacity) = effect, !(opacity > 0) { return .finished((PlannedList.Entry(), nil)) }
        if case .clip(let path, let style) = effect, let backing: Backing = backing(in: list, covering: path, in: outer)
        {
            return .finished((PlannedList.Entry(node: try fill(path, style: style, with: backing, in: outer)), nil))
        }
        guard outer.depth < FrameLimits.depth else {
            warnings.refusal = FrameLimits.nestedTooDeeply
            return .finished((PlannedList.Entry(), nil))
        }
        var context: Context = outer
        context.depth += 1
        if case .shader(let shader) = effect {
            return try begin(item, shader: shader, list: list, in: context, after: old)
        }
        if effect.isBlurred,
            let setting: Setting = projectedSetting(of: effect, on: list, in: context, after: old?.entry.stencil)
        {
            let sharp: DisplayList = if case .blur = effect { [] } else { list }
            return .open(OpenGroup(effect: effect, list: sharp, context: context, setting: setting))
        }
        let earlier: KeptLayers? = old.flatMap { layers(of: $0, for: item, effect: effect, in: outer) }
        // A blur has no place of its own, so its layers follow its content.
        let placement: ProjectionTransform =
            effect.isBlurred
            ? ProjectionTransform(list.unwrapped.transform).concatenating(outer.transform) : outer.transform
        let isMoving: Bool = effect.isBlurred && earlier.map { $0.transform != placement } == true
        let isChanging: Bool = isMoving || (effect.isBlurred && earlier != nil && old?.effect != effect)
        if isChanging, !context.hasMargin, !context.visible.isEmpty {
            context.visible = context.visible.outset(by: Self.marginOfMovingBlur)
            context.hasMargin = true
        }
        let setting: Setting = setting(of: effect, in: context, after: old?.entry.stencil)
        let kept: KeptLayers? =
            if case .group = setting.kind {
                nil
            } else {
                KeptLayers(
                    transform: placement, visible: context.visible, isMoving: isMoving, inheriting: earlier)
            }
        return .open(OpenGroup(effect: effect, list: list, context: context, setting: setting, keptLayers: kept))
    }

    @inline(never)
    func finish(_ group: OpenGroup, children: Outcome<PlannedList>, after old: Counterpart?) -> Outcome<
        PlannedList.Entry
    > {
        let setting: Setting = group.setting
        let context: Context = group.context
        var entry = PlannedList.Entry(
            children: children.plan, stencil: setting.stencil?.plan, keptLayers: group.keptLayers,
            isPlain: group.effect == .plain)
        // Changes inside stay where they are only if the group does to its children what it did before.
        var changes: [Change]?
        if let old, old.isInPlace, old.effect == group.effect, old.entry.keptLayers?.isMoving != true,
            setting.stencil.map({ $0.changes?.isEmpty == true }) ?? true
        {
            changes = children.changes
            if changes?.isEmpty == true {
                entry.node = old.entry.node
                entry.keptLayers = old.entry.keptLayers
                return (entry, [])
            }
        }
        var kind: RenderNode.Kind = setting.kind
        if case .shader(let shader) = kind, shader.call.function.readsAnywhere { changes = nil }
        if setting.blur != nil, !context.transform.isAffine {
            let center: Vector = children.plan.nodes.plannedBounds.intersection(setting.inner.visible).center
            kind = blurSetting(of: group.effect, in: context, near: center).kind
            changes = nil
        }
        let direct: RenderNode? =
            if case .clip(let path, let style) = group.effect, case .cutout = kind {
                node(clipping: children.plan.nodes, to: StyledPath(path: path, pen: .fill(style)), in: context)
            } else {
                analyticNode(kind, children.plan.nodes)
            }
        if direct != nil { entry.keptLayers = nil }
        entry.node = direct ?? node(kind, children.plan.nodes, keptLayers: entry.keptLayers)
        if let underlay: RenderNode = setting.underlay {
            entry.node = node(.group, [underlay, entry.node].compactMap(\.self), keptLayers: nil)
            return (entry, nil)
        }
        if case .filter = kind {
            for recoloring in context.recolorings.reversed() {
                entry.node = entry.node.map { RenderNode(.filter(PixelFilter(recoloring)), [$0]) }
            }
        }
        if case .group = kind { return (entry, changes) }
        guard let changes, let before: RenderNode = old?.entry.node, let now: RenderNode = entry.node,
            before.summary.blends == now.summary.blends, (old?.entry.keptLayers == nil) == (entry.keptLayers == nil)
        else { return (entry, nil) }
        return (entry, [.inside(old: before, new: now, blur: setting.blur, changes)])
    }

    /// The counterpart's layers, if they are pictures of the same content.
    func layers(of old: Counterpart, for item: DisplayItem, effect: Effect, in context: Context) -> KeptLayers? {
        guard let layers: KeptLayers = old.entry.keptLayers, !layers.isEmpty,
            old.list.context.showsTriangles == context.showsTriangles
        else { return nil }
        let isRecolored: Bool = old.list.context.recolorings != context.recolorings
        if item.hasSameVersion(as: old.item), !isRecolored { return layers }
        let isAlike: Bool =
            switch (effect, old.effect) {
            case (.opacity, .opacity), (.blend, .blend), (.blur, .blur), (.shadow, .shadow), (.filter, .filter): true
            case (.shader(let own), .shader(let other)):
                own.usage == other.usage && own.function == other.function && own.area == other.area
            default: effect == old.effect
            }
        guard isAlike else { return nil }
        let content: DisplayList = effect.isBlurred ? item.children.unwrapped.items : item.children
        let earlier: DisplayList = effect.isBlurred ? old.item.children.unwrapped.items : old.item.children
        if !isRecolored, content == earlier { return layers }
        guard case .shadow = effect, content.hasSameAlpha(as: earlier) else { return nil }
        return layers.withStaleColors
    }

    private func setting(of effect: Effect, in context: Context, after stencil: PlannedList?) -> Setting {
        var setting = Setting(inner: context)
        switch effect {
        case .plain, .tiles, .shader, .blend(.normal): break
        case .wireframe: setting.inner.showsTriangles = true
        case .recolor(let recoloring) where context.recolorings.count == BatchShader.mostRecolorings:
            return self.setting(of: .filter(PixelFilter(recoloring)), in: context, after: stencil)
        case .recolor(let recoloring): setting.inner.recolorings.append(recoloring)
        case .projection(let projection): setting.inner.transform = projection.concatenating(context.transform)
        case .opacity(let opacity): if opacity < 1 { setting.kind = .opacity(opacity) }
        case .isolate: setting.kind = .isolate
        case .blend(let mode): setting.kind = .blend(mode)
        case .clip(let path, let style): return clipSetting(path, style: style, in: context, after: stencil)
        case .mask(let mask): return maskSetting(mask, in: context, after: stencil)
        case .blur, .shadow:
            if effect.isBlurred { return blurSetting(of: effect, in: context, near: context.visible.center) }
        case .backdropBlur(let radius, let tone):
            setting.kind = .backdrop(
                GaussianBlur(radius: radius, offset: .zero, transform: context.transform, near: context.visible.center),
                tone)
        case .filter(let filter):
            // Recolouring is pushed down to the shapes, but from outside a filter it must come after it.
            setting.kind = .filter(filter)
            setting.inner.recolorings = []
        }
        return setting
    }

    private func node(_ kind: RenderNode.Kind, _ nodes: [RenderNode], keptLayers: KeptLayers?) -> RenderNode? {
        // A shader colours its area even where its group has drawn nothing.
        if case .shader = kind { return RenderNode(kind, nodes, keptLayers: keptLayers) }
        guard let first: RenderNode = nodes.first else { return nil }
        var children: [RenderNode] = nodes
        if nodes.count == 1 {
            if case .group = kind { return first }
            if case .group = first.kind { children = first.children }
        }
        return RenderNode(kind, children, keptLayers: keptLayers)
    }
}

extension Effect {
    fileprivate var isBlurred: Bool {
        switch self {
        case .blur(let radius): radius > 0
        case .shadow(let shadow): shadow.color.alpha > 0
        default: false
        }
    }
}
