import SwiftUI

struct Hero: View {
    @Namespace private var space
    @State private var isRight = false

    var body: some View {
        HStack {
            if !isRight { tile }
            Spacer()
            if isRight { tile }
        }
        .onAppear { withAnimation(.linear(duration: 2)) { isRight = true } }
    }

    var tile: some View {
        Rectangle().fill(.mint).matchedGeometryEffect(id: "tile", in: space).frame(width: 40, height: 40)
            .transition(.scale(1))
    }
}
