import Foundation
import WhirlGeometry
import WhirlGraphics

/// Cairo 1.18 writes any operator but "over" as a group with a filter, which adds two pictures that it names: the result
/// inside the clip, and all that was drawn before outside it. For a blend mode, that result has a filter of its own.
extension CairoReader {
    private struct Operation {
        /// The result inside the clip, whose mask is the clip.
        let result: XMLTree
        /// All that was drawn before. Its first child may be the operation before this.
        let destination: XMLTree
        /// Nil where the result replaces the destination.
        let blend: (source: XMLTree, mode: BlendMode?)?
    }

    /// Nil unless the group is such an operation. A page may chain thousands of them, so this does not recurse.
    func composite(of group: XMLTree, in outer: Context) -> Fragment? {
        var next: Operation? = operation(of: group)
        guard next != nil else { return nil }
        var context: Context = outer
        var frontToBack: [Fragment] = []
        while let operation: Operation = next {
            frontToBack.append(fragment(of: operation, in: context))
            context.transform = operation.destination.transform().concatenating(context.transform)
            let earlier: [XMLTree] = operation.destination.children
            next = earlier.first.flatMap(self.operation)
            frontToBack += earlier.dropFirst(next == nil ? 0 : 1).reversed().map { fragment(of: $0, in: context) }
            if next != nil { context.transform = earlier[0].transform().concatenating(context.transform) }
        }
        var all = Fragment()
        for part in frontToBack.reversed() { all = consume all + part }
        return all
    }

    /// - Parameter mode: Nil for one that Whirl does not have.
    func blended(_ content: Fragment, by mode: BlendMode?) -> Fragment {
        guard mode != .normal else { return content }
        guard let mode, storeImage != nil else {
            omissions.insert("blend modes")
            return content
        }
        return content.grouped(.blend(mode), within: content.bounds)
    }

    private func operation(of group: XMLTree) -> Operation? {
        guard let sum: [XMLTree] = target(of: group["filter"])?.children, sum.count == 3,
            let result: XMLTree = target(of: sum[0].link), let outside: XMLTree = target(of: sum[1].link)
        else { return nil }
        guard let filter: [XMLTree] = target(of: result["filter"])?.children, filter.count == 3,
            let source: XMLTree = target(of: filter[0].link), let destination: XMLTree = target(of: filter[1].link)
        else { return outside.children.first.map { Operation(result: result, destination: $0, blend: nil) } }
        return Operation(result: result, destination: destination, blend: (source, filter[2].blendMode))
    }

    /// What to draw over the operation's destination.
    private func fragment(of operation: Operation, in context: Context) -> Fragment {
        if let (source, mode) = operation.blend {
            return blended(masked(fragment(of: source, in: context), as: operation.result, in: context), by: mode)
        }
        let result: Fragment = fragment(of: operation.result, in: context)
        guard storeImage != nil, !operation.destination.children.isEmpty,
            let clip: XMLTree = target(of: operation.result["mask"])
        else { return result }
        return blended(children(of: clip, in: context), by: .destinationOut) + blended(result, by: .plusLighter)
    }
}

extension XMLTree {
    /// Of an `feBlend` or an `feComposite`.
    fileprivate var blendMode: BlendMode? {
        let operand: String = self["in"] == "source" ? "src-" : "dst-"
        return self["operator"] == "arithmetic"
            ? .plusLighter : BlendMode(svg: self["mode"] ?? operand + (self["operator"] ?? "over"))
    }
}
