var B,qn,Gc,je,Mr,To,jn,xo,Xn,Fr,Ar,Yn,zt=Symbol.for("pv"),Co={},Ro=[],qc=/^m(i|n|o|s|text|space)$/,Jn=Array.isArray,Zn=Ro.slice,it=Object.assign;function st(e){e&&e.parentNode&&e.remove()}function yo(e,t,o,n,s){var i={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:zt,__v:s||++qn,__i:-1,__u:0};return!s&&B.vnode&&B.vnode(i),i}function k(e){return e.children}function vo(e,t){this.props=e,this.context=t,this.__g=0}function at(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&at(e.__,e.__i+1)}function Or(e){(8&e.__g||(e.__g|=8,je.push(e),To++))&&Mr==B.debounceRendering||((Mr=B.debounceRendering)||queueMicrotask)(Qn)}function Qn(){try{for(var e,t,o,n,s,i,a,l=1;je.length;)if(B.__k&&B.__k(),je.length>l&&je.sort(jn),e=je.shift(),l=je.length,e&&8&e.__g&&(s=e.__P)&&(n=(t=e.__v).__e,i=[],a=[],(o=it({constructor:zt},t)).__v=t.__v+1,B.vnode&&B.vnode(o),Ir(s,o,t,e.__n,s.namespaceURI,32&t.__u?[n]:null,i,n||at(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,rs(i,o,a),t.__=t.__e=null,o.__e!=n))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(To=je.length)&&(Mr||queueMicrotask)(Qn)}}function es(e,t,o,n,s,i,a,l,c,p,u){var m,f,d,h,g,w,C,_=n.__k||Ro;for(Jn(t)||(t=[t]),c=jc(o,t,_,c,w=t.length),m=0;m<w;m++)(d=o.__k[m])!=null&&(f=~d.__i&&_[d.__i]||Co,d.__i=m,C=Ir(e,d,f,s,i,a,l,c,p,u),h=d.__e,(f.ref!=d.ref||8&f.__u)&&(f.ref&&$r(f.ref,null,d,f),d.ref&&u.push(d.ref,d.__c||h,d)),g=g||h,!(4&d.__u)||d.__v&&c&&c==f.__e&&typeof d.type=="function"?typeof d.type=="function"&&C!==void 0?c=C:h&&(c=h.nextSibling):c=ts(d,c,e,!f.__v),f.__&&(f.__=f.__e=null),d.__u&=-21);return o.__e=g,c}function jc(e,t,o,n,s){var i,a,l,c,p,u,m,f,d,h=o.length,g=h,w=0,C=0,_=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=_[i]=yo(null,a):Jn(a)?a=_[i]=yo(k,{children:a}):a.constructor===zt&&a.__b?a=_[i]=yo(a.type,a.props,a.key,a.ref,a.__v):_[i]=a,c=i+w,a.__=e,a.__b=e.__b+1,l=null,~(p=a.__i=Xc(a,o,c,g))&&(g--,(l=o[p])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,p==c-1?w--:p==c+1?w++:p!=c&&(p>c?w--:w++,C=1)):(~p||(s>h?w--:s<h&&w++),typeof a.type!="function"&&(a.__u|=4))):_[i]=null;if(C){for(u=[],m=[],i=0;i<s;i++)if((a=_[i])&&16&a.__u){for(w=0,f=u.length;w<f;)u[d=w+f>>1]<a.__i?w=d+1:f=d;u[w]=a.__i,m[i]=w+1}for(w=u.length;i--;)m[i]&&(m[i]==w?w--:_[i].__u|=4)}if(g)for(i=0;i<h;i++)!(l=o[i])||2&l.__u||(l.__e==n&&(n=at(l)),Vr(l,l));return n}function ts(e,t,o,n){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=ts(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=at(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!n&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Xc(e,t,o,n){var s,i=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return o;if(n>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function Gn(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function wo(e,t,o,n,s){var i,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||Gn(e.style,t);if(o)for(t in o)n&&o[t]===n[t]||Gn(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof n=="function"||(a=Ar[t]||(Ar[t]=Yc(t)),(e.__a||(e.__a={}))[t]=Fr,i=t!=(t=t.replace(Xn,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function Yc(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[xo]==null)t[xo]=Fr++;else if(t[xo]<this.__a[e])return;return o(B.event?B.event(t):t)}}}function Ir(e,t,o,n,s,i,a,l,c,p){var u,m,f,d,h,g,w,C,_,y,T,v,x,E,S,P,O,j,Z=t.type;if(t.constructor!==zt)return null;128&o.__u&&(c=32&o.__u,u=o.__c.__z)&&(t.__u|=c,m=i=[],u.nodeType==8?l=ko(u,i):i.push(u),l=i[0]||l),(u=B.__b)&&u(t);e:if(typeof Z=="function"){f=a.length;try{if(C=t.props,_=(u=Z.prototype)&&u.render,y=(u=Z.contextType)&&n[u.__c],T=u?y?y.props.value:u.__:n,(d=o.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(_?t.__c=d=new Z(C,T):(t.__c=d=new vo(C,T),d.constructor=Z,d.render=Zc),y&&y.sub(d),d.state||(d.state={}),d.__n=n,d.__g|=8,d.__h=[],d.__k=[]),_&&(d.__s||(d.__s=d.state),Z.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=it({},d.__s)),it(d.__s,Z.getDerivedStateFromProps(C,d.__s)))),h=d.props,g=d.state,d.__v=t,o.__c){if(C!==h&&_&&!Z.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(C,T),t.__v==o.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(C,d.__s,T)===!1){t.__v!=o.__v&&(d.props=C,d.state=d.__s,d.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(le){le&&(le.__=t)}),Ro.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&a.push(d),l=at(o);break e}d.componentWillUpdate&&d.componentWillUpdate(C,d.__s,T),_&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(h,g,w)})}else _&&!Z.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),_&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=T,d.props=C,d.__P=e,d.__g&=-5,v=B.__r,x=_?1:25;do d.__g&=-9,v&&v(t),u=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--x);_&&(Ro.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(n=it({},n,d.getChildContext())),_&&o.__c&&d.getSnapshotBeforeUpdate&&(w=d.getSnapshotBeforeUpdate(h,g)),E=u&&u.type===k&&u.key==null?u.props.children:u,C.__P&&(u=l,s=(e=C.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(le){le&&Vr(le,le)}),o.__k=null),l=o.__k&&at(o,0)),l=es(e,E,t,o,n,s,i,a,l,c,p),C.__P&&(t.__e=null,l=u),t.__u&=-161,m&&m.some(st),d.__h.length&&a.push(d),1&d.__g&&(d.__g&=-4)}catch(le){if(a.length=f,t.__v=null,c||i)if(le&&le.then){if(t.__u|=128|c,i){for(~(O=i.indexOf(l||void 0))||(O=i.length);(j=i[O-1])&&j.nodeType==8;)O--;for(;O<i.length;O++)if(j=i[O])if(i[O]=null,S){if(j==P)break}else{if(j.nodeType!=8)break;j.data.startsWith("$s")&&(P=ko(S=j))}}if(!S){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;S=l}(u=ko(S=t.__c.__z||(t.__c.__z=S)))?(t.__e=S,l=u):t.__e=l,l=l&&l.nextSibling}else i&&i.some(st);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(Se){Se&&(Se.__=t)}),le&&le.then||os(t),(u=o.__c)&&u.__v!=t&&((t.__c=u).__v=t),B.__e(le,t,o)}}else l=t.__e=Jc(o.__e,t,o,n,s,i,a,c,p,e);return(u=B.diffed)&&u(t),l}function ko(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function os(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(os))}function rs(e,t,o){for(var n=0;n<o.length;)$r(o[n++],o[n++],o[n++]);B.__c&&B.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){B.__e(i,s.__v)}})}function Jc(e,t,o,n,s,i,a,l,c,p){var u,m,f,d,h,g,w,C,_=o.props||Co,y=t.props,T=t.type;if(T=="svg"?s="http://www.w3.org/2000/svg":T=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((h=i[u])&&(T?h.localName==T:h.nodeType==3)){e=h,i[u]=null;break}}if(!e){if(C=p.ownerDocument||document,!T)return C.createTextNode(y);e=C.createElementNS(s,T,y.is?y:p),l&&(B.__m&&B.__m(t,i),l=!1),i=null}if(T){if(p=T=="template"&&e.content||e,i=T=="textarea"&&y.defaultValue!=null?null:i&&Zn.call(p.childNodes),!l&&i)for(_={},u=0;u<e.attributes.length;u++)_[(h=e.attributes[u]).name]=h.value;for(u in _)h=_[u],u=="dangerouslySetInnerHTML"?f=h:u=="children"||u in y||u=="value"&&"defaultValue"in y||u=="checked"&&"defaultChecked"in y||wo(e,u,null,h,s);for(u in y)h=y[u],u=="children"?d=h:u=="dangerouslySetInnerHTML"?m=h:u=="value"?g=h:u=="checked"?w=h:l&&typeof h!="function"||_[u]===h||wo(e,u,h,_[u],s);m?(l||f&&(m.__html==f.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(f&&(e.textContent=""),(T=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&qc.test(T))&&(s="http://www.w3.org/1999/xhtml"),es(p,d,t,o,n,s,i,a,i?i[0]:o.__k&&at(o,0),l,c),i&&i.some(st)),l&&T!="textarea"||(u="value",T=="progress"&&g==null?e.removeAttribute(u):g==null||g===e[u]&&(T!="progress"||g)||wo(e,u,g,_[u],s),u="checked",w!=null&&w!=e[u]&&wo(e,u,w,_[u],s))}else _===y||l&&e.data==y||(e.data=y);return e}function $r(e,t,o,n){try{typeof e=="function"?t?t.__x=e(t)||1:n&&(n=n.__c||n.__e)&&(t=n.__x)&&(n.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){B.__e(s,o)}}function Vr(e,t,o){var n,s,i,a;if(B.unmount&&B.unmount(e),!(n=e.ref)||n.current&&n.current!=e.__e||$r(n,null,t,e),n=e.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(l){B.__e(l,t)}n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&Vr(n[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((n=e.__c)&&(n=n.__z)&&(s=ko(n,i=[]))&&(n==e.__e&&i.some(st),st(s),st(n)),st(e.__e)),e.__e=e.__c=e.__=null}function Zc(e,t,o){return this.constructor(e,o)}function ns(e,t){var o,n,s,i;B.__&&B.__(e,t),t.nodeType==9&&(t=t.documentElement),n=(o=e&&32&e.__u)?null:t.__k,t.__k=yo(k,{children:[e]}),s=[],i=[],Ir(t,t.__k,n||Co,Co,t.namespaceURI,n?null:t.firstChild?Zn.call(t.childNodes):null,s,n?n.__e:t.firstChild,o,i),rs(s,t.__k,i),t.__k.props.children=null}function So(e){function t(o){var n,s;return this.getChildContext||(n=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&n.forEach(function(a){a.__g|=4,Or(a)})},this.sub=function(i){n.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){n.delete(i),a&&a.call(i)}}),o.children}return t.__c="__cC"+Yn++,t.__=e,t.Provider=(t.Consumer=function(o,n){return o.children(n)}).contextType=t,t}B={__e:function(e,t,o,n){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,n||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw To=0,e}},qn=0,Gc=function(e){return e!=null&&e.constructor===zt},vo.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=it({},this.state)),typeof e=="function"&&(e=e(it({},o),this.props)),e&&(it(o,e),this.__v&&(t&&this.__k.push(t),Or(this)))},vo.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Or(this))},vo.prototype.render=k,je=[],To=0,jn=function(e,t){return e.__v.__b-t.__v.__b},xo=Symbol(),Xn=/(PointerCapture)$|Capture$/i,Fr=0,Ar={},Yn=0;var ss=globalThis.document?.getElementById("modtime-report"),M=!!ss,Qc;async function is(e,t){let{title:o,has_trace:n,answers:s}=await(Qc??=eu(ss.textContent));if(e==="recordings")return{folders:[],folder_to_record_in:"",problems:[],default:o,recordings:[{id:o,run:"",worker:"",rank:null,job:null,cycle:1,written_ms:0,version:"",has_trace:n,is_unreadable:!1,ledger:null}],ledgers:[],has_diff:!!s.diff};let i=t.rows?null:s[`${e} ${t.module??""}`],a=s[e]?s[`${e} ${t.clock}`]??s[e]:i;if(!a)throw new Error("This report has such figures only for the heaviest single modules.");let{error:l}=a;if(l)throw new Error(l);return a}function eu(e){let t=Uint8Array.from(atob(e),o=>o.charCodeAt(0));return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var fs,fe,as,Ur=Object.is,qt=0,hs=[],Po=[],se=B,ls=se.__r,cs=se.diffed,us=se.__c,ps=se.unmount;function jt(e){var t=fs++;se.__h&&se.__h(fe,t,qt||e),qt=0;var o=fe.__H||(fe.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function A(e){return qt=1,tu(bs,e)}function tu(e,t,o){var n,s=jt(2);return s.t=e,s.__c||(s.__=[o?o(t):bs(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);Ur(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=fe,fe.__f||(fe.__f=!0,fe.shouldComponentUpdate=(n=fe.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var p=!1,u=this.props!=i;if(c.__.some(function(f){f.__N&&(p=!0,Ur(f.__[0],f.__N[0])||(u=!0))}),n){var m=n.call(this,i,a,l);return p?m||u:m}return!p||u}))),s.__}function z(e,t){var o=jt(3);!se.__s&&Dr(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,fe.__H.__h.push(o))}function ge(e,t){var o=jt(4);!se.__s&&Dr(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,fe.__h.push(o))}function V(e){return qt=5,N(function(){return{current:e}},[])}function N(e,t){var o=jt(7);return Dr(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function Xe(e,t){return qt=8,N(function(){return e},t)}function ft(e){var t=fe.context[e.__c],o=jt(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(fe)),t.props.value):e.__}function gs(e){for(var t,o=[],n=function(){try{Gt(t)}catch(s){e?se.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=Po.shift();)n();Po=o}function ou(){var e;do for(gs(1);e=hs.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Gt),t.__h.some(Br),t.__h=[]}catch(o){t.__h=[],se.__e(o,e.__v)}}while(Po.length)}se.__k=gs,se.__r=function(e){ls&&ls(e);var t=e.__c,o=t.__H;o&&(fe==t?t.__h=[]:(o.__h.some(Gt),o.__h.some(Br)),o.__h=[],o.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),fe=t,fs=0},se.diffed=function(e){cs&&cs(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ds(hs.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),fe=null},se.__c=function(e,t){t.some(function(o){try{o.__h.some(Gt),o.__h=o.__h.filter(function(n){return!n.__||Br(n)})}catch(n){o.__h=[function(){throw n}]}}),us&&us(e,t)},se.unmount=function(e){ps&&ps(e);var t,o,n=e.__c;n&&n.__H&&(n.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,ds(Po.push(s))}else Gt(s)}catch(i){t=i}}),n.__H=void 0,t&&se.__e(t,n.__v))};var ms=typeof requestAnimationFrame=="function";function ru(e){var t=function(){clearTimeout(o),ms&&cancelAnimationFrame(n),setTimeout(e)},o=setTimeout(t,35),n=ms&&requestAnimationFrame(t)}function ds(e){e!=1&&as==se.requestAnimationFrame||((as=se.requestAnimationFrame)||ru)(ou)}function Gt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Br(e){e.__c=e.__()}function Dr(e,t){return!e||e.length!=t.length||t.some(function(o,n){return!Ur(o,e[n])})}function bs(e,t){return typeof t=="function"?t(e):t}var nu=Symbol.for("pv"),su=0;function r(e,t,o,n,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var p={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:nu,__v:--su,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),B.vnode&&B.vnode(p),p}var iu={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",pane:"M2 3h12v10H2zM10 3v10",range:"M5 3H2.5v10H5M11 3h2.5v10H11M6 8h4",path:"M1.5 4.5H6v7h4v-7h4.5",list:"M2.5 4h11M2.5 8h7.5M2.5 12h4",close:"M4 4l8 8M12 4l-8 8"};function G({name:e}){return r("svg",{class:`icon icon-${e}`,viewBox:"0 0 16 16","aria-hidden":"true",children:r("path",{d:iu[e]})})}function L({label:e,icon:t,shortcut:o,isPressed:n,disabled:s,onClick:i}){return r("button",{type:"button",class:"button",title:o&&`${e} (${o})`,"aria-pressed":n,disabled:s,onClick:i,children:[t&&r(G,{name:t}),e]})}var au=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6,min:6e7,h:36e8}),lu=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12}),cu=["B","KiB","MiB","GiB","TiB"].map((e,t)=>[e,1024**t]),uu=["",..."KMGTPE"].map((e,t)=>[e,1e3**t]),pu=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function Q(e){return e?Lo(e,au):{number:"0",unit:""}}function R(e){let{number:t,unit:o}=Q(e);return`${t} ${o}`.trim()}function gt(e,t){return e===null?"unknown":R(e/t)}function Xt(e){if(Math.abs(e)<999.5)return{number:String(Math.round(e)),unit:Math.round(e)?"B":""};let{number:t,unit:o}=Lo(Math.abs(e),cu);return{number:e<0?`-${t}`:t,unit:o}}function Y(e){let{number:t,unit:o}=Xt(e);return`${t} ${o}`.trim()}function ht(e){return e<999.5?{number:e.toFixed(0),unit:""}:Lo(e,uu)}function Yt(e){return`${ht(e).number} ${ht(e).unit}`}function Be(e){return e===0?R(0):`${e>0?"+":"\u2212"}${R(Math.abs(e))}`}function bt(e){return pu.format(e)}function xe(e){return e>1?`per step, mean of ${ie(e,"step")}`:""}function Ae(e){return e?.map(o=>JSON.stringify(o).replaceAll(",",", "))?.filter(o=>o!=="[]").join(" ")??null}function U(e){return e.charAt(0).toUpperCase()+e.slice(1)}function _s(e){return e<1e3?{number:String(e),unit:""}:Lo(e,lu)}function De(e){return e>0&&e<.01?"<0.01":e.toLocaleString("en",{maximumFractionDigits:2})}function q(e,t){let o=t?100*e/t:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function ie(e,t,o=`${t}s`){return`${e.toLocaleString("en")} ${e===1?t:o}`}function lt(e){let t=new Set(e),o=e.filter(n=>!t.has(n+1));return e.filter(n=>!t.has(n-1)).map((n,s)=>n===o[s]?n:`${n}-${o[s]}`).join(",")}function b(e){return e.replace(/[\p{Cc}\p{Bidi_Control}]/gu,t=>t<" "?JSON.stringify(t).slice(1,-1):`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function Lo(e,t){let[o,n]=t.find(([,i])=>e/i<999.5)??t.at(-1),s=e/n;return s<9.995?{number:s.toFixed(2),unit:o}:{number:s.toFixed(s<99.95?1:0),unit:o}}function _t(e,t){return t?`(unreadable) ${e}`:e}function Eo(e){let t=lt(e).replaceAll("-","\u2013").replaceAll(",",", ");return`${e.length>1?"steps":"step"} ${t}`}function Kr({fraction:e}){return r("progress",{"aria-label":"Reading the trace",value:e??0})}function Wr({isNested:e,text:t}){return e?r("p",{class:"title",children:t}):r("h1",{class:"title",children:t})}function wt({progress:e,isNested:t}){if(e===void 0)return r("div",{class:"notice loading",children:r(Wr,{isNested:t,text:"Loading\u2026"})});let o=mu(e);return r("div",{class:"notice loading",children:[r(Kr,{fraction:e}),r(Wr,{isNested:t,text:o})]})}function mu(e){return e===null?"Waiting for other traces to be read\u2026":e<1?`Reading the trace\u2026 ${Math.floor(100*e)}%`:"Adding up the times\u2026"}function We({title:e,message:t,isNested:o,children:n}){return r("div",{class:"notice",role:"alert",children:[r(Wr,{isNested:o,text:e}),r("p",{class:"cause",children:b(t)}),r("div",{children:n})]})}function xt({onClick:e}){return M?null:r(L,{label:"Try again",onClick:e})}var No=["tree","overview","ops","kernels","calls","memory","roofline","flame","timeline","diff","ranks","ledger"];function ws(e,t){let o=(...p)=>p.some(u=>u in t&&t[u]!==e[u]),n=e.recording!==""&&o("recording","job"),s=n||"steps"in t,i=s||o("selected","phase","rangeName"),a=e.isPhaseOfLink&&t.view==="tree",l={...e,...o("view","memoryTable")&&{filter:"",tableSort:"",openRow:""},...n&&{device:"",callKinds:[],scrollPx:null,closedTracks:[]},...s&&{range:null,curveRange:null,moment:null,pick:null},...(i||o("view","filter"))&&{offset:0},...(i||a||o("clock","asRecorded"))&&{zoomedFrame:0,pickedFrame:null},...o("phase")&&{isPhaseOfLink:!1},...a&&{phase:null,isPhaseOfLink:!1},...t};return t.isPhaseOfLink||a?l:{...l,sort:du(e,l)}}function du(e,{sort:t,phase:o}){return t!==e.sort||o===e.phase?t:t?.by===(e.phase??"total")?{...t,by:o??"total"}:t}function xs(e,t){let o=["recording","job","ledger","view","focus","rangeName","arrivals"];return e.recording!==""&&o.some(n=>e[n]!==t[n])}function ct(e,t=!1){return{recording:e,job:t,ledger:"",steps:"",rangeName:""}}var ut=So(!1);function I({request:e,fallbackAction:t,children:o}){let n=ft(ut)||e.isLoading;return e.error?r(We,{isNested:!0,title:"This cannot be shown",message:e.error.message,children:[r(xt,{onClick:e.retry}),t]}):e.data?r("div",{class:"answer","aria-busy":e.isLoading,children:r(ut.Provider,{value:n,children:o(e.data)})}):r(wt,{isNested:!0,progress:e.progress})}function be({request:e}){return e.error?r("span",{role:"alert",children:[r("span",{class:"warning",children:b(e.error.message)})," ",r("button",{type:"button",class:"link",onClick:e.retry,children:"Try again"})]}):null}var W=["forward","backward","recompute","communication"],Mo=["host","device","critical"],Jt=["operator","range","optimizer","dataloader","runtime","kernel","copy"];var yt=["host","compute","communication","copy","gap","unexplained"];var ys=["data","forward","recompute","backward","optimizer","communication","other","before_recording"],vs=["name","shape","module","site"];var ks=["modules","budget","live","operators"];var vt="launched before recording",Ts={odd_steps:"The Steps list shows such a step alone.",generation:"The Steps list has both.",graph_launch:"The tab looks for the capture in the log directory on each reload.",unlisted_device_time:"The kinds kernel and copy have all of it.",out_of_memory:"The view Memory shows what was live then.",several_ledgers:"Choose another in the top bar.",several_recordings:"Choose another in the top bar.",one_rank:"The Ranks view would show that.",shown_rank:"Choose a worker to see one rank by itself.",several_runs:"Choose another in the top bar.",base_odd_steps:"The Steps list shows such a step alone.",new_odd_steps:"The Steps list shows such a step alone.",base_generation:"The Steps list has both.",new_generation:"The Steps list has both.",base_out_of_memory:"The view Memory shows what was live then.",new_out_of_memory:"The view Memory shows what was live then.",base_several_recordings:"Choose another in the top bar.",new_several_recordings:"Choose another in the top bar."};function $({notes:e,isAboutDevice:t}){let o=e.filter(n=>!n.is_routine||t&&n.code!=="as_recorded");return o.length?r("ul",{class:"notes","aria-label":"Notes",children:o.map(n=>r("li",{children:[r(G,{name:"info"}),b(n.message)," ",Ts[n.code]]},n.message))}):null}function ce(e,t,o){let n=[t.map(({id:s})=>s),...e.map(s=>t.map(({value:i})=>i(s)))];return o&&n.push(["total",...t.slice(1).map(({id:s})=>o[s]??null)]),n.map(s=>s.map(fu).join(",")+`
`).join("")}function fu(e){if(e===null)return"";if(typeof e=="number")return String(Number(e.toFixed(3)));let t=b(e).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(t)?`"${t.replaceAll('"','""')}"`:t}var hu="0.4",gu=202,Ke=class extends Error{},Cs=new EventTarget;function Rs(e,t){Cs.addEventListener("answer",e,{once:!0,signal:t})}function Ss(e){return Hr("recordings",new URLSearchParams,e,()=>{})}function Ps(e,t){return Hr("ledger",new URLSearchParams({ledger:e}),t,()=>{})}function Ao(e,t,o,n){let i=Object.entries(t).filter(([,a])=>a!==void 0&&a!=="").flatMap(([a,l])=>[l].flat().map(c=>[a,String(c)]));return Hr(e,new URLSearchParams([...i,["wait",hu]]),o,n)}async function Hr(e,t,o,n){if(M)return await is(e,Object.fromEntries(t));for(;;){let s=await fetch(`${e}?${t}`,{signal:o}).catch(()=>{throw new Ke("TensorBoard does not answer. Is it still running?")});if(!s.ok){let a=await s.json().catch(()=>({}));throw a.error?new Error(a.error):new Ke(`TensorBoard answered with status ${s.status}.`)}Cs.dispatchEvent(new Event("answer"));let i=await s.json();if(s.status!==gu)return i;n(i.progress)}}function Ye(e,t){let[o,n]=A(0),s=()=>n(c=>c+1),i=N(()=>new AbortController,[...t,o]),[a,l]=A({isLoading:!0});return z(()=>{let{signal:c}=i,p=u=>{c.aborted||l(({data:m})=>({data:m,...u,of:i}))};return e(c,u=>p({isLoading:!0,progress:u})).then(u=>p({isLoading:!1,data:u}),u=>{p({isLoading:!1,error:u}),u instanceof Ke&&Rs(s,c)}),()=>i.abort()},[i]),{...a.of===i?a:{data:a.data,isLoading:!0},retry:s}}var zr=So(null);function ye(){return ft(zr)}var bu={links:!0,generation:!0,ledger:!0};function F({recording:e,job:t,selected:o,choices:n},s,i,a=[]){let l={recording:e.id,job:t?!0:void 0,steps:n.steps,range:s in bu?void 0:n.rangeName,phase:n.phase??void 0,as_recorded:n.asRecorded||void 0,..._u(o)},c=i===null?null:{...l,...i},p=[e,...a].map(({id:u,version:m})=>[u,m]);return Ye(async(u,m)=>c?Ao(s,c,u,m):void 0,[JSON.stringify([c,p,t?.version])])}function _u(e){return e?e.kind==="module"||e.kind==="outside"?{module:e.key}:{rows:e.members.reduce((t,o)=>t|1n<<BigInt(o),0n).toString(16)}:{}}var Pe=M?window:window.parent;function kt(){return M||/^#?(modtime)?(&|$)/.test(Pe.location.hash)}function Ls(e){z(()=>{let t=o=>{o.target.matches("body, [role=tab]")&&kt()&&e(o)};return window.addEventListener("keydown",e),Pe!==window&&Pe.addEventListener("keydown",t),()=>{window.removeEventListener("keydown",e),Pe.removeEventListener("keydown",t)}},[e])}var Es="tooltips-closed";function Ns(){if(![...document.querySelectorAll("[role=tooltip]")].some(t=>getComputedStyle(t).visibility==="visible"))return!1;document.body.classList.add(Es);for(let t of["pointermove","focusin"])addEventListener(t,()=>document.body.classList.remove(Es),{once:!0});return!0}var Ms=".table, [role=treegrid], [role=application]";function J(e){Ls(t=>{if(wu(t))return;let o=t.key==="Escape"&&Ns()?()=>{}:e[t.key];o&&(t.preventDefault(),o(t))})}function wu(e){let t=e.target;if(e.defaultPrevented||e.ctrlKey||e.metaKey||e.altKey||t.closest("input:not([role=switch]), select, dialog")||document.querySelector(":popover-open, dialog[open]"))return!0;if(e.key==="Enter")return t.closest("button, a, summary, [role=tab]")!==null;if(e.key!=="ArrowUp"&&e.key!=="ArrowDown")return!1;let o=t.closest(`[tabindex="0"]:not([role=tab]), ${Ms}`);return o!==null&&!o.matches(Ms)}function ue({name:e,csv:t,label:o="Export CSV",request:n,source:s}){let i=ft(ut)||!!(n?.isLoading||n?.error),a=ye(),l=()=>{i||yu(xu(s??a.recording,e),t())};return J({x:l}),r(L,{label:o,disabled:i,icon:"download",shortcut:"x",onClick:l})}function xu({id:e,run:t,worker:o},n){return`${["modtime",...(`${t} ${o}`.trim()||e.replace(/(\.(pt|trace|modtime|json|gz))+$/,"")).match(/[\p{L}\p{N}_]+/gu)??[],n].join("-")}.csv`}function yu(e,t){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([t],{type:"text/csv;charset=utf-8"})),o.download=e,o.click(),URL.revokeObjectURL(o.href)}function Zt(e){let t=Math.floor(Math.log10(e));return[1,2,5,10].map(o=>o*10**t).find(o=>o>=e)}function Oo(e){let t=2**Math.max(Math.ceil(Math.log2(e/5)),0);return Array.from({length:Math.max(Math.ceil(e/t),1)},(o,n)=>(n+1)*t)}var vu=5,ku=70,Tu=10;function As(e){let[t=0,...o]=e.map(p=>p.longest_us),n=Math.max(...o,0),s=n>0&&t>2*n,i=Math.max(s?0:t,n,1),a=e.map(p=>p.mean_us).sort((p,u)=>p-u),l=a[a.length-1>>1]??0,c=l>0&&i>Tu*l;return{levels:c?Ru(l/2,i):Cu(i),isLogarithmic:c,label:p=>$s(Q(p))}}function Os(e){return{levels:[0,...Oo(e)],isLogarithmic:!1,label:t=>$s(Xt(t))}}function Fs({levels:e,isLogarithmic:t},o){let n=t?Math.log:a=>a,[s,i]=[n(e[0]),n(e.at(-1))];return Math.min(Math.max((n(o)-s)/(i-s),0),1)}function Is(e,t){let o=Zt(Math.max(e*ku/t,1));return Array.from({length:Math.ceil(e/o)},(n,s)=>s*o)}function Cu(e){let t=Zt(e/vu);return Array.from({length:Math.ceil(e/t)+1},(o,n)=>n*t)}function Ru(e,t){let[o,n]=[Math.floor(Math.log10(e)),Math.ceil(Math.log10(t))];return Array.from({length:n-o+1},(s,i)=>10**(o+i))}function $s({number:e,unit:t}){return`${Number(e)} ${t}`.trim()}function Tt(){let e=V(null),[t,o]=A(0);return ge(()=>{let n=()=>o(e.current.clientWidth),s=new ResizeObserver(n);return n(),s.observe(e.current),()=>s.disconnect()},[]),[e,t]}function Fo(e){return e.steps_are_updates?"step":"call"}function Ct({first_step:e,steps:t},o){let[n,s]=[e,e+t-1].map(i=>i.toLocaleString("en"));return t>1?`${o}s ${n}\u2013${s}`:`${o} ${n}`}function Gr(e){let t=[];for(let o of[...new Set(e)].sort((n,s)=>n-s)){let n=t.at(-1);n&&n.first_step+n.steps===o?n.steps++:t.push({first_step:o,steps:1})}return t}function Vs({first_step:e,steps:t},o){return e<=o&&o<e+t}function qr(e,t){let o=e.map(({first_step:n,steps:s})=>Math.max(n-t,t-(n+s-1),0));return o.indexOf(o.reduce((n,s)=>Math.min(n,s),1/0))}var jr={left:56,right:16,top:20,bottom:22},Us=2;function Io(e){let{label:t,heightPx:o,stepCount:n,noun:s,axis:i,points:a,peakOf:l}=e,[c,p]=Tt(),[u,m]=A(),{left:f,top:d}=jr,[h,g]=[p-f-jr.right,o-jr.bottom],w=P=>f+P/n*h,C=P=>g-Fs(i,P)*(g-d),_=qr(a,u??0),y=a[_],T=w(y.first_step+y.steps/2),[v,x]=[U(Ct(y,s)),e.details(y)],E=({clientX:P})=>{let O=P-c.current.getBoundingClientRect().left-f,j=Se=>qr(a,Math.floor(Se/h*n)),Z=a.slice(j(O-Us),j(O+Us)+1),le=a[j(O)];m(Z.reduce((Se,dt)=>l(dt)>l(Se)?dt:Se,le).first_step)},S=P=>{if(P.key==="Escape")return m(void 0);let O=Su(P,a.length);O&&(P.preventDefault(),m(a[Math.min(Math.max(_+O,0),a.length-1)].first_step))};return r("div",{ref:c,class:"job-chart",style:{height:`${o}px`},role:"slider",tabIndex:0,"aria-label":t,"aria-valuemin":0,"aria-valuemax":n-1,"aria-valuenow":y.first_step,"aria-valuetext":[v,...x].join(". "),onFocus:()=>m(y.first_step),onBlur:()=>m(void 0),onPointerLeave:()=>m(void 0),onPointerMove:E,onKeyDown:S,children:[h>0&&r("svg",{"aria-hidden":"true",children:[i.levels.map(P=>r("g",{class:"level",children:[r("path",{d:`M${f} ${Math.round(C(P))+.5}h${h}`}),r("text",{x:f-8,y:C(P)+4,children:i.label(P)})]},P)),Is(n,h).map(P=>r("g",{class:"tick",children:[r("path",{d:`M${w(P+.5)} ${g}v4`}),r("text",{x:w(P+.5),y:g+17,children:P?P.toLocaleString("en"):`${s} 0`})]},P)),e.draw({xOf:w,yOf:C,top:d,floor:g}),u!==void 0&&r("path",{class:"cursor",d:`M${T} ${d}V${g}`})]}),u!==void 0&&r("div",{class:"hover",style:{top:`${d}px`,...Pu(T,p)},children:[r("b",{children:v}),x.map(P=>r("div",{children:P},P))]})]})}function Su(e,t){if(e.altKey||e.ctrlKey||e.metaKey)return;let o=Math.ceil(t/10);return{...{ArrowLeft:-1,ArrowRight:1,PageUp:-o,PageDown:o},Home:-t,End:t}[e.key]}function Pu(e,t){return e<t/2?{left:`${e+12}px`}:{right:`${t-e+12}px`}}var Lu=170;function Bs({ledger:e}){let t=Fo(e),o=e.device_memory.map(({step:a,allocated_bytes:l})=>({first_step:a,steps:1,bytes:l})),[n,s]=[o[0],o.at(-1)],i=({xOf:a,yOf:l,floor:c})=>{let u=`M${o.map(({first_step:m,bytes:f})=>`${a(m+.5)} ${l(f)}`).join("L")}h0`;return r("g",{class:"allocated",children:[r("path",{class:"area",d:`${u}V${c}H${a(n.first_step+.5)}z`}),r("path",{class:"line",d:u})]})};return r("section",{children:[r("h2",{children:["Device memory ",r("span",{class:"hint",children:["in tensors, at the end of a ",t]})]}),r(Io,{label:"Device memory",heightPx:Lu,stepCount:Math.max(e.step_count,s.first_step+1),axis:Os(o.reduce((a,{bytes:l})=>Math.max(a,l),1)),peakOf:({bytes:a})=>a,details:({bytes:a})=>[Y(a)],noun:t,points:o,draw:i})]})}function Rt({text:e}){return r(k,{children:[b(e.before),e.command&&r("code",{class:"command",children:b(e.command)}),b(e.after)]})}function Ds({findings:e}){return r("section",{class:"job-findings","aria-label":"Findings",children:[r("h2",{children:["Findings ",e.length>0&&r("span",{class:"hint",children:"with gains for the whole job"})]}),!e.length&&r("p",{class:"hint",children:"None of the known problems was found."}),r("ul",{children:e.map(t=>r("li",{class:"finding",children:[r("header",{children:[r("h3",{children:b(t.title)}),r("strong",{children:Eu(t)})]}),r("p",{children:b(t.evidence)}),r("p",{class:"hint",children:r(Rt,{text:t.advice_pieces})})]},t.code))})]})}function Eu({gain_us:e,gain_bytes:t}){return e===null?`a fix frees up to ${Y(t??0)}`:`a fix gains up to ${R(e)}`}function ee({amount:e}){return r("span",{class:e.number==="0"?"quantity zero":"quantity",children:[e.number," ",r("span",{class:"unit",children:e.unit})]})}function te(e){return{id:"name",title:e,definition:"Long names are shortened. Open a row to see its name whole.",value:t=>t.name,show:t=>b(t.short_name),isText:!0}}function $o(e){return([t,o,n],s)=>({id:t,title:o,definition:n,value:s,show:i=>s(i)!==null&&e(s(i))})}var X=$o(e=>r(ee,{amount:Q(e)})),we=$o(e=>r("span",{class:"size",children:r(ee,{amount:Xt(e)})})),Ws=$o(e=>Number(e.toPrecision(3))),He=$o(De);function Vo(e){return{id:"phase",title:"Phase",definition:"Outside rows such as the optimizer have none.",value:e,show:t=>e(t)&&r("span",{class:`swatch ${e(t)}`,children:e(t)}),isText:!0}}function ve([e,t,o],n,s){let i=l=>{let c=n(l);return c===null?null:s===0?0:100*c/s};return{id:e,title:t,definition:o,value:i,show:l=>i(l)!==null&&r("span",{class:"meter",style:{"--share":Math.min(i(l),100)/100},children:q(n(l),s)})}}function Je(e){return He(["calls_per_step","Calls","Calls per step."],t=>t.calls/e)}function re([e,t,o],n){return{id:e,title:t,definition:o,value:n,show:i=>r("span",{class:["module","modules","site"].includes(e)?"clipped path":"clipped",title:b(n(i)??""),children:r("bdi",{children:b(n(i)??"")})}),isText:!0}}var St={startup:{title:"Start-up",colour:"before_recording",definition:"Everything before the model is first called."},training:{title:"Training",colour:"forward",definition:"Steps that update parameters."},inference:{title:"Inference",colour:"communication",definition:"Calls without gradients, and the time between them: evaluation or rollouts."},data:{title:"Data",colour:"data",definition:"Waiting for a DataLoader, and for its workers to start."},saving:{title:"Saving",colour:"optimizer",definition:"Writing checkpoints."},profiler:{title:"Profiler's pauses",colour:"compute",definition:"The time that modtime itself took to measure and to write."},other:{title:"Other",colour:"other",definition:"The rest."}},Nu=["startup","profiler"];function Uo({elapsed_us:e,job_us:t}){let o=n=>n.time_us;return[{id:"name",title:"Kind",definition:"Each instant of the process has one kind.",value:n=>n.name,show:n=>St[n.name].title},X(["time_us","Time","In the whole job, on the host's clock."],o),ve(["percent_of_all","Of all","Share of the elapsed time."],o,e),ve(["percent_after_startup","After start-up","Share of the time without start-up and the profiler's pauses."],n=>Nu.includes(n.name)?null:n.time_us,t)]}function Ze({segments:e,wholeUs:t}){return r("span",{class:"phase-bar","aria-hidden":"true",children:e.filter(o=>o.us).map(({label:o,colour:n,us:s})=>r("span",{class:n,style:{width:`${100*s/t}%`}},o))})}function Oe({segments:e}){return r("ul",{class:"legend",children:e.filter(t=>t.us).map(({label:t,colour:o,us:n})=>r("li",{class:`swatch ${o}`,children:[t," ",r(ee,{amount:Q(n)})]},t))})}function Ks({ledger:e}){let t=Uo(e),o=e.kinds.map(({name:n,time_us:s})=>({label:n,colour:St[n].colour,us:s}));return r("section",{children:[r("h2",{children:["Where the time went"," ",e.state==="running"&&r("span",{class:"hint",children:["until ",bt(e.written_ms)]})]}),r(Ze,{segments:o,wholeUs:e.elapsed_us}),r("table",{class:"kinds-of-time","aria-label":"Kinds of time",children:[r("thead",{children:r("tr",{children:t.map(({id:n,title:s,definition:i})=>r("th",{title:i,children:s},n))})}),r("tbody",{children:e.kinds.map(n=>{let{title:s,colour:i,definition:a}=St[n.name];return r("tr",{children:[r("th",{scope:"row",class:`swatch ${i}`,title:a,children:s}),t.slice(1).map(({id:l,show:c})=>r("td",{children:c(n)},l))]},n.name)})}),r("tfoot",{children:r("tr",{children:[r("th",{scope:"row",children:"Elapsed"}),r("td",{children:r(ee,{amount:Q(e.elapsed_us)})}),r("td",{colSpan:2})]})})]})]})}var Mu=216,Au=1,Ou=5,Fu=3,Iu=3;function zs({ledger:e}){let{step_times:t,step_count:o,usual_step_us:n}=e,s=Fo(e),i=`Time of each ${s}`,[a]=t;if(!a)return r("section",{children:[r("h2",{children:i}),r("p",{class:"hint",children:["No ",s," has ended."]})]});let l=As(t),c=a.longest_us>l.levels.at(-1),p=a.steps>1,u=Gr(e.steps),m=g=>e.steps.filter(w=>Vs(g,w)),f=t.filter(g=>m(g).length),d=g=>{let w=Gr(m(g));return g.steps===1?[R(g.mean_us),...w.length?["Recorded"]:[]]:[`Mean ${R(g.mean_us)}, longest ${R(g.longest_us)}`,...w.length?[`Recorded: ${Hs(w,s)}`]:[]]},h=g=>r(k,{children:[u.map(w=>r($u,{stretch:w,plot:g},w.first_step)),p&&r("path",{class:"longest",d:Xr(t,"longest_us",g)}),r("path",{class:"mean",d:Xr(t,"mean_us",g)}),r("path",{class:"recorded",d:Xr(f,"mean_us",g)}),n!==null&&r("path",{class:"usual",d:`M${g.xOf(0)} ${g.yOf(n)}H${g.xOf(o)}`})]});return r("section",{children:[r("h2",{children:[i," ",r("span",{class:"hint",children:[ie(o,s),l.isLogarithmic&&", on a logarithmic axis"]})]}),r(Io,{label:i,heightPx:Mu,peakOf:g=>g.longest_us,stepCount:o,noun:s,axis:l,points:t,details:d,draw:h}),r("ul",{class:"legend",children:[p&&r("li",{class:"swatch mean",children:["mean of ",ie(a.steps,s)]}),p&&r("li",{class:"swatch longest",children:"longest of them"}),n!==null&&r("li",{class:"swatch usual",title:"The mean, without data, slow steps and the profiler.",children:["usual ",s,": ",R(n)]}),u.length>0&&r("li",{class:"swatch recorded",children:["recorded: ",Hs(u,s)]}),c&&r("li",{children:[p?`One of ${Ct(a,s)}`:U(Ct(a,s))," ","is cut off: it took ",R(a.longest_us),"."]})]})]})}function $u({stretch:e,plot:t}){let{xOf:o,top:n,floor:s}=t,[i,a]=[o(e.first_step),o(e.first_step+e.steps)],[l,c]=[(i+a)/2,Math.max(a-i,Fu)];return r("g",{class:"recorded",children:[r("rect",{x:l-c/2,y:n,width:c,height:s-n}),r("path",{d:`M${l} ${n-1}l-6 -10h12z`})]})}function Xr(e,t,o){let{xOf:n,yOf:s,floor:i}=o,a=l=>{let c=n(l.first_step),p=n(l.first_step+l.steps)-c,u=p<Ou?Math.max(p,Au):p-1;return`M${c} ${i}V${Math.min(s(l[t]),i-1)}h${u}V${i}z`};return e.map(a).join("")}function Hs(e,t){let o=e.slice(0,Iu).map(n=>Ct(n,t));return o.join(", ")+(e.length>o.length?" and others":"")}function Bo({request:e,source:t}){let o=e.data?{...e,isLoading:!1,error:void 0}:e;return r(I,{request:o,children:n=>r("div",{class:"ledger",role:"region","aria-label":"Ledger",tabIndex:0,children:[r("header",{children:[r("p",{class:"verdict",children:r("span",{children:r(Rt,{text:n.sentence_pieces})})}),r(ue,{name:"ledger",source:t,csv:()=>ce(n.kinds,Uo(n))})]}),r($,{notes:n.notes}),e.error&&r("p",{class:"outdated",children:["These figures could not be updated. ",r(be,{request:e})]}),r("div",{class:"columns",children:[r(Ks,{ledger:n}),r(zs,{ledger:n}),r(Ds,{findings:n.findings}),n.device_memory.length>0&&r(Bs,{ledger:n})]})]})})}function Do(e){let t=Ye(async o=>e&&{id:e.id,ledger:await Ps(e.id,o)},[e?.id,e?.version]);return{...t,data:t.data?.id===e?.id?t.data?.ledger:void 0}}function qs({listing:e,ledger:t,choices:o,update:n,listingError:s}){let i=Do(t),a=o.ledger===t.id;z(()=>{a||n({view:"ledger"})},[a]);let l=e.recordings.findLast(c=>c.ledger===t.id);return r("div",{class:"recording",children:[r("div",{class:"top-bar ledger-bar",children:[r("h1",{children:"Ledger"}),e.ledgers.length>1?r("select",{"aria-label":"Job",value:t.id,onChange:c=>n({ledger:c.currentTarget.value}),children:e.ledgers.map(c=>r("option",{value:c.id,children:Gs(c)},c.id))}):r("span",{children:Gs(t)}),!l&&r("span",{class:"hint",children:"No step of this job has been recorded."}),e.recordings.length>0&&r("button",{type:"button",class:"link",onClick:()=>n(ct(l?.id??o.recording)),children:l?"Show its recording":"Show the recordings"})]}),r("div",{class:"listing-error warning",role:"status",children:s&&b(s.message)}),r(Bo,{request:i,source:t},t.id)]})}function Gs({run:e,worker:t,began_ms:o}){return b([...e==="."?[]:[e],t,bt(o)].join(" \xB7 "))}function Yr({ledgers:e,recordings:t}){let o=new Set(t.map(({ledger:n})=>n));return e.filter(({id:n})=>!o.has(n)).sort((n,s)=>s.began_ms-n.began_ms)}function js(e,t){let o=e.recordings.length?void 0:Yr(e)[0];return e.ledgers.find(({id:n})=>n===t)??o}function Vu(e){return`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler(${JSON.stringify(e)})):
    model(inputs).sum().backward()`}function Xs({listing:{folders:e,folder_to_record_in:t}}){return r("div",{class:"notice",children:[r("h1",{children:"No traces yet"}),r("p",{children:["There are none in ",r("code",{children:b(e.join(", "))}),". These three lines record one:"]}),r("pre",{children:Vu(t)}),r("p",{children:["The trace will then appear here. To see an example first, run ",r("code",{children:"modtime demo"}),"."]})]})}function ze(e,t){return e.some(o=>o.code===t)}function Qe({peakTflops:e,peakGbps:t}){return{peak_tflops:e??void 0,peak_gbps:t??void 0}}function Qt(e){return e!==null&&e>=1e-12&&e<=1e15?e:null}function Ys(e){let{recordingUs:t,notes:o,isAlwaysAsRecorded:n,isReport:s}=e;if(t===null)return"It was not measured for this recording, so it cannot be taken off.";if(n)return"This view always shows the recording itself.";if(ze(o,"cost_of_one_side"))return"It is not known for every recording that is compared, so it is taken off none.";if(s&&ze(o,"as_recorded"))return"This report was made with it left in."}var Uu="The profiler slows down the program that it records. Off: that cost is taken off, to estimate the times without the profiler. On: the times exactly as they were recorded.";function Js({isOn:e,reason:t,onChoose:o}){return t?r("span",{class:"as-recorded hint",title:`These times include the profiler's own cost. ${t}`,children:[r(G,{name:"info"}),"As recorded"]}):M?null:r("label",{class:"as-recorded",title:Uu,children:[r("input",{type:"checkbox",role:"switch",checked:e,onChange:n=>o(n.currentTarget.checked)}),"As recorded"]})}var Bu=["device","host","critical"];function Zs(e,t,o){let n={};e.device_us===null&&(n.device="device time not recorded"),e.critical_us===null?n.critical="critical time unknown: an earlier release wrote this summary, and its trace is not here":t.lacksCriticalTime&&(n.critical="this view has no critical time");let s=Bu.filter(i=>!n[i]);return{current:s.find(i=>i===o)??s[0],offered:s,reasons:n}}function ke({label:e,options:t,isOn:o,isDisabled:n,onChoose:s}){return r("div",{class:"switch",role:"group","aria-label":e,children:t.map(([i,a,l])=>r("button",{type:"button",title:l,"aria-pressed":o(i),disabled:n?.(i),onClick:()=>s(i),children:a},a))})}function Qs({clocks:{current:e,offered:t,reasons:o},onChoose:n}){return r(ke,{label:"Clock",options:[["device","Device",o.device??"Time of the GPU's kernels, copies and sets (d)"],["host","Host","Time that passes on the CPU, waits included (d)"],["critical","Critical",o.critical??"Time that holds the step up (d)"]],isOn:s=>s===e,isDisabled:s=>!t.includes(s),onChoose:n})}function D({target:e,children:t}){let{show:o}=ye(),n=e.view==="tree"?"Show in the tree":void 0;return r("button",{type:"button",class:"link",title:n,onClick:()=>o(e),children:t})}var eo=[...W,"total","self","critical","calls","parameters","flops","rate","covered","roof","headroom"],Fe=Object.fromEntries(eo.map(e=>[e,null]));function to({phase:e}){return e?[e]:W}var K="outside:";function Pt(e,t){return`${e}[${t}]`}function Ie(e){return e.kind==="range"||e.kind==="function"}function pt(e){return e.kind==="part"||e.kind==="gathered"||Ie(e)}function oo({figures:e}){return!!(e.total||e.critical)}function Te(e){return e.figures.total!==null}function ei(e,t,o){let n=new Set(o.map(i=>e.modules[i].path));for(let{path:i,parent:a}of e.modules)n.has(a)&&n.add(i);let s=[...e.modules.filter(({path:i})=>!n.has(i)).map(({path:i,parts:a})=>({key:i,owner:i,parts:a})),...e.outside.filter(i=>!i.is_merged).map(({name:i,parts:a})=>({key:K+i,owner:i,parts:a}))];return e.outside.some(i=>i.is_merged)&&s.push({key:K,owner:"Outside modules",parts:e.loose_parts}),s.flatMap(({key:i,owner:a,parts:l})=>l.flatMap((c,p)=>W.some(m=>c[m][`${t}_us`]||c[m].critical_us)&&c.modules.some(m=>n.has(m))?[{key:Pt(i,p),label:c.label,owner:a}]:[]))}var Jr=6;function Wo({context:e,node:t}){let{tree:o,clock:n}=e,s=N(()=>ei(o,n,t.members),[o,n,t]);return r(k,{children:[!Te(t)&&r("p",{class:"hint",children:[U(t.reasons.forward??"unknown"),": it has no times."]}),s.length>0&&r("div",{class:"fused",children:[r("p",{class:"hint",children:[Te(t)?"Some of its work":"Its work"," was fused with other modules, and counts here:"]}),r("ul",{"aria-label":"Fused kernels",children:s.slice(0,Jr).map(({key:i,label:a,owner:l})=>r("li",{children:r(D,{target:{view:"tree",row:i},children:[b(a)," ",r("span",{class:"hint",children:["in ",b(l)]})]})},i))}),s.length>Jr&&r("p",{class:"hint",children:["And ",s.length-Jr," more."]})]})]})}var ti=.05,Du=110;function oi([e,t],o,n,s){let i=Math.max((t-e)*o,ti),a=e+(t-e-i)*n;return Lt([a,a+i],s)}function ri([e,t],o,n){let s=(t-e)*o;return Lt([e+s,t+s],n)}function he([e,t],o){let n=Math.max((t-e)*o,(ti-t+e)/2);return[e-n,t+n]}function Lt([e,t],[o,n]){let s=Math.min(t-e,n-o),i=Math.min(Math.max(e,o),n-s);return[i,i+s]}function Ko([e,t],o){let n=Zt((t-e)*Du/o);if(!n||!Number.isFinite(n))return[];let s=Math.max(3-Math.floor(Math.log10(n)+1e-9),0),i=Math.max(Math.ceil(e/n),0);return Array.from({length:Math.max(Math.floor(t/n)-i+1,0)},(a,l)=>{let c=(i+l)*n;return{us:c,label:`${(c/1e3).toFixed(s)} ms`}})}function ni(e,t,o){let n=Zr(t,o);if(!n)return e;let s=o.startsWith("-")?-1:1,i=(a,l)=>a===l?0:a===null?1:l===null?-1:typeof a=="number"?s*(Number(l)-a):s*a.localeCompare(String(l),"en",{numeric:!0});return e.toSorted((a,l)=>i(n.value(a),n.value(l)))}function Zr(e,t){return e.find(o=>o.id===t.replace(/^-/,""))}function si(e,t,o){return e===t?`-${t}`:e===`-${t}`&&e!==o?"":t}function Qr(e){return`"${e}"`}function ro(e,t,o=t){return/^".*"$/s.test(e.trim())?e.trim()===Qr(t):e.toLowerCase().split(/\s+/).filter(Boolean).every(s=>o.toLowerCase().includes(s))}function ii(e,t,o){return o?e.filter(n=>ro(o,n.name,t(n))):e}function en(e){let t=JSON.stringify(e),o=0;for(let n=0;n<t.length;n++)o=Math.imul(o,31)+t.charCodeAt(n)|0;return(o>>>0).toString(36)}function ai(e,t){return{view:e.view,arrivals:t.arrivals+1,...Wu(e,t)}}function Wu(e,t){if(e.view==="ledger")return{};if("row"in e){let{row:n,clock:s=t.clock,recording:i}=e,a={search:"",focus:"",fold:!1,byClass:!1,flat:!1},{phase:l=n.startsWith(K)?null:void 0}=e;return{...a,...l!==void 0&&{phase:l},selected:n,clock:s,...i&&{recording:i,job:!1}}}if("span"in e){let{span:n,call:s}=e;return{pick:s===void 0?{span:n}:{call:s},range:he(n,1),scrollPx:null}}if("phase"in e){let{phase:n}=e,s={groupBy:"name",kinds:[]};return n===t.phase?s:{...s,phase:n,isPhaseOfLink:!0}}let o=Qr(e.name);return e.view==="calls"?{filter:o,callKinds:[e.kind]}:e.view==="ops"?{filter:o,groupBy:e.groupBy}:{filter:o,pick:"first match"}}function li({ledger:e,firstStep:t}){let o=e?.caveats.find(({first_step:n})=>n===t);return o?r("p",{class:"not-the-job",children:[r(G,{name:"info"}),r("span",{children:[r(Rt,{text:o.sentence_pieces})," ",r(D,{target:{view:"ledger"},children:"Show the ledger"})]})]}):null}function Et(e,t){return e.kind==="range"&&e.label!==t.rangeName&&!M}function Nt(e){return{rangeName:e.label,selected:"",search:""}}function Ku(e){let t=null;for(let o of e)o!==null&&(t=(t??0)+o);return t}function Le(e){return e.includes(null)?null:Ku(e)??0}var Hu=0xcbf29ce484222325n,zu=0x100000001b3n;function no(e,t,o){if(!t.length)return[];let[n,s]=[tn(e.key,t),new Set(o.minorParts.get(e.key))],i=[],a=[];for(let[l,c]of t.entries()){let p={...Gu(e,c,o),key:n[l],isMinor:s.has(l)},u=c.parents.length;a[u]=p,oo(p)&&(a[u-1]?.children??i).push(p)}return i}function tn(e,t){let o=[e];return t.map((n,s)=>{let i=n.parents.length,a=ci(n)?qu(`${o[i]} ${n.kind} ${n.label}`):s;return o[i+1]=Pt(e,a)})}function on(e,t){return Ho(e,`${t.clock}_us`,t)}function Gu(e,t,o){let n=ci(t),s=`${o.clock}_total_us`,i={...Fe,total:Ho(t,s,o),self:n&&on(t,o),critical:Ho(t,"critical_total_us",o)};for(let p of to(o))i[p]=Ho(t,s,o,[p]);let a=n?[e.path,...t.parents,t.label]:void 0,l=t.modules.length?`fused: ${t.modules.join(", ")}`:t.label,c=e.key!==K&&e.key.startsWith(K);return{kind:n??"part",label:t.label,path:a?.join(" > ")??l,trail:a,outsideRow:c?e.path:void 0,className:null,members:[],figures:i,work:null,reasons:{},children:[]}}function Ho(e,t,o,n=to(o)){let s=a=>o.phase==="forward"&&e.only_forward||e[a],i=Le(n.map(a=>s(a)[t]));return i===null?null:i/o.steps}function ci({kind:e}){return e==="range"||e==="function"?e:null}function qu(e){let t=Hu;for(let o of e)t=BigInt.asUintN(64,(t^BigInt(o.codePointAt(0)))*zu);return t.toString(36)}var Xu=["least_us","compute_bound_us","memory_bound_us","formula_us","headroom_us"];function ui(e,t,o){return o.flatMap(n=>{let s=e[n];if(typeof s.least_us!="number")return[];let i=Object.fromEntries(Xu.map(l=>[l,s[l]/t])),a=(s.device_us??s.host_us)/t;return{...i,phase:n,measured_us:a}})}function et(e){let t=l=>e.reduce((c,p)=>c+p[l],0),[o,n]=[t("least_us"),t("measured_us")];if(!t("formula_us")||!n)return null;let[s,i]=[t("compute_bound_us"),t("memory_bound_us")],a=100*(o-s-i)/n;return{...so(100*o/n,a),leastUs:o,headroomUs:t("headroom_us"),formulaPercent:Math.min(100*t("formula_us")/n,100),bound:s>i?"compute":"memory"}}function so(e,t){return{percent:e,isAtMost:t>=5}}function tt({percent:e,isAtMost:t}){let o=q(e,100);return t?`\u2264${o.replace("<","")}`:o}function oe(e,t){return e===null?null:e/t}var Yu={...rn(()=>0),counted_host_us:0};function pi(e,t,o=W){return o.some(n=>e[n].flops===null)?null:fi(n=>o.includes(n)?{...rn(s=>(e[n][s]??0)/t),counted_host_us:oe(e[n].counted_host_us,t)}:Yu)}function mi(e){return!e.length||e.includes(null)?null:fi(t=>di(e.map(o=>o[t])))}function zo(e,t=W){return e&&di(t.map(o=>e[o]))}function Go(e){let t=e?.counted_device_us?"device":"host";if(!e?.flops)return null;let[o,n]=[e[`${t}_us`],e[`counted_${t}_us`]];if(!o||n===null)return null;let s=Math.min(n/o,1);return{clock:t,perSecond:1e6*e.flops/o,covered:s}}function di(e){let t=n=>e.reduce((s,i)=>s+(i[n]??0),0),o=e.every(n=>n.counted_host_us!==null);return{...rn(t),counted_host_us:o?t("counted_host_us"):null}}function rn(e){return{flops:e("flops"),host_us:e("host_us"),device_us:e("device_us"),counted_device_us:e("counted_device_us")}}function fi(e){return{forward:e("forward"),backward:e("backward"),recompute:e("recompute"),communication:e("communication")}}function hi(e,t){let o=e.outside.filter(p=>oo(io(p,t))&&p.name!==vt),n=o.map(p=>io(p,t).figures),s=p=>Le(n.map(u=>u[p])),i={total:s("total"),critical:s("critical"),flops:s("flops")},a=nn(K,"Outside modules",i,t),l=o.filter(p=>p.is_merged),c=[...o.filter(p=>!p.is_merged).map(p=>Ju(p,t)),...l.length?no(a,e.loose_parts,t):[],...l.map(p=>Zu(p,t))];return{...a,children:c}}function gi(e,t){let o=e.outside.find(({name:s})=>s===vt),n=o&&io(o,t);return n&&oo(n)?n:void 0}function io(e,t){let o=t.phase?e.phases[t.phase]:e,n=a=>o?oe(o[a],t.steps):0,s={total:n(`${t.clock}_us`),critical:n("critical_us"),flops:n("flops"),roof:o?.rate?.roof_percent??null},i=s.roof===null?null:so(s.roof,o.rate.assumed_percent);return{...nn(K+e.name,e.name,s,t),roofShare:i}}function Ju(e,t){let o=io(e,t);return{...o,parts:no(o,e.parts,t)}}function Zu(e,t){let{key:o,label:n,figures:s}=io(e,t),i=(c,p)=>{let u=Le(e.parts.map(m=>on(m,{...t,clock:p})));return c===null||u===null?null:Math.max(Math.round(1e3*t.steps*(c-u)),0)/1e3/t.steps},a=i(s.total,t.clock),l={total:a,self:a,critical:i(s.critical,"critical")};return{...nn(o,n,l,t),whole:s}}function nn(e,t,o,{phase:n}){return{key:e,kind:"outside",label:t,path:t,className:null,members:[],figures:{...Fe,...o,...n&&{[n]:o.total}},work:null,reasons:{},children:[]}}function Mt(e){let[t,o]=[bi(e),{...Fe}];for(let n of eo){let s=n==="parameters"?e:t;o[n]=Le(s.map(i=>i.figures[n]))}return{...o,...an(_i(e)),roof:et(sn(e))?.percent??null}}function an(e){let t=zo(e),o=Go(t);return{flops:t?.flops??null,rate:o?.perSecond??null,covered:o?100*o.covered:null}}function ln(e,t){let o=t.map(f=>f.members[0]),n=new Set(o),s=new Map(e.members.map((f,d)=>[f,e.inside[d]??null])),i=f=>{let d=s.get(f)??null;return d!==null&&(n.has(d)||i(d))},a=t.filter(f=>!i(f.members[0])),[l,{self:c,calls:p,headroom:u}]=[Mt(a),Mt(t)],m=a.length===1||e.parameters_add_up&&a.every(f=>s.get(f.members[0])===null);return{key:cn(e),kind:"class",label:e.name,path:e.name,className:null,count:t.length,isBlank:t.every(f=>f.isBlank),members:o,figures:{...l,self:c,calls:p,headroom:u,parameters:m?l.parameters:null},work:_i(a),roofTimes:sn(a),roofShare:et(sn(a)),reasons:Qu(a),children:t}}function cn({name:e}){return`class:${e}`}function bi(e){return e.some(Te)?e.filter(Te):e}function _i(e){return mi(bi(e).map(t=>t.work))}function sn(e){return e.flatMap(t=>t.roofTimes??[])}function Qu(e){let t=e.find(n=>!n.reasons.forward)??e[0],o=W.filter(n=>e.every(s=>s.reasons[n]));return Object.fromEntries(o.map(n=>[n,t.reasons[n]]))}function xi({tree:e,marks:t},o,n){let s=t.clocks[o],i=new Map(Object.entries(s.minor_parts)),a={clock:o,phase:n,steps:e.steps.length,minorParts:i},l=[],c=new Map,p=e.modules.map((f,d)=>{let h=wi(f,{key:f.path,path:f.path},[d],a);return c.set(f.path,h),(c.get(f.parent)?.children??l).push(h),h});for(let f of t.named_after_class)p[f].isNamedAfterClass=!0;let u=({name:f,members:d,stands_out:h,fold:g})=>{let w=p[d[0]];return{...g?{...wi(t.sums[g.sum],g,d,a),kind:"fold",count:d.length,isNamedAfterClass:w.isNamedAfterClass}:w,label:f,standsOut:h,children:[]}},m;return{modules:l,byIndex:p,folded:()=>m??=ep(s.folded,u),classes:t.classes,outside:hi(e,a),earlier:gi(e,a)}}function ep(e,t){let[o,n]=[[],[]];for(let s of e){let i=n[s.indent]=t(s);(n[s.indent-1]?.children??o).push(i)}return o}function wi(e,{key:t,path:o},n,s){let{clock:i,steps:a}=s,l=to(s),c=d=>oe(Le(l.map(h=>e[h][d])),a),p=pi(e,a,l),u=ui(e,a,l),m=et(u),f={...Fe,total:c(`${i}_us`),self:c(`${i}_self_us`),critical:c("critical_us"),calls:oe(e.calls,a),parameters:e.parameters,...an(p),roof:m?.percent??null,headroom:u.length?c("headroom_self_us"):null};for(let d of l)f[d]=oe(e[d][`${i}_us`],a);return{key:t,kind:"module",label:e.name,path:o,className:e.class,isShared:e.shared,isBlank:e.is_blank,members:n,figures:f,work:p,roofTimes:u,roofShare:m,reasons:e.reasons,children:[],parts:no({key:t,path:o},e.parts,s)}}function un(e){return e.map(t=>({...t,children:[...t.parts??[],...un(t.children)]}))}function qo(e){return{...e,label:e.path,isListed:!0,children:[]}}function $e(e,t){for(let o of e)t(o)!==!1&&$e(o.children,t)}function Ee(e,t){for(let o of e){if(o.key===t)return[o];let n=Ee(o.children,t);if(n.length)return[o,...n]}return[]}var yi="",vi={rows:new Map,subtrees:new Map};function jo(e,t,o){let n=new Map(e.rows);for(let s of t)n.set(s.key,o);return{...e,rows:n}}function ki(e,t,o){let[n,s]=[new Map(e.rows),new Map(e.subtrees)];return $e([t],i=>{n.delete(i.key),s.delete(i.key)}),{rows:n,subtrees:s.set(t.key,o)}}function Ti(e){return{rows:new Map,subtrees:new Map([[yi,e]])}}function ao(e,t="total"){let o=s=>s.figures[t]??0;if(!e.length)return[];let n=e.reduce((s,i)=>o(i)>o(s)?i:s);return[n.key,...o(n)?ao(n.children,t):[]]}function Ci(e,t,o){let n=[],s=(i,a,l)=>i.forEach((c,p)=>{let u=t.subtrees.get(c.key)??l,m=t.rows.get(c.key)??u??o.has(c.key),f={node:c,level:(a?.level??0)+1,position:p+1,siblings:i.length,isOpen:m&&c.children.length>0,parent:a};n.push(f),f.isOpen&&s(c.children,f,u)});return s(e,void 0,t.subtrees.get(yi)),n}function pn(e){return e.map(t=>{if(t.isMinor||!t.children.length)return t;let o=pn(t.children),n=o.filter(a=>a.isMinor);if(n.length<2)return{...t,children:o};let s=o.filter(a=>!a.isMinor),i=s.map(pt).lastIndexOf(!0)+1;return s.splice(i,0,tp(t,n)),{...t,children:s}})}function tp(e,t){let o=`${t.length} small functions`,n=[...e.trail??[e.path],o];return{key:pt(e)?`${e.key.slice(0,-1)}small]`:Pt(e.key,"small"),kind:"gathered",label:o,path:n.join(" > "),trail:n,className:null,members:[],figures:Mt(t),work:null,reasons:{},children:t}}function Ri(e,t){let o=t.toLowerCase(),n=new Set,s=0,i=(l,c)=>l.flatMap(p=>{let u=i(p.children,!1),m=op(p,o);return m&&p.kind!=="class"&&(s+=1),u.length?(n.add(p.key),[m&&!c?p:{...p,children:u}]):m?[p]:[]});return{nodes:i(e,!0),ancestors:n,matches:s}}function op(e,t){let o=e.path.toLowerCase(),n=o.lastIndexOf(t);return n>=0&&n+t.length>o.length-e.label.length?!0:e.className?.toLowerCase().includes(t)??!1}function mn(e,t){if(!t)return e;let o=({figures:n})=>{let s=n[t.by];return s===null?Number.MAX_VALUE:t.ascending?s:-s};return e.map(n=>({...n,children:mn(n.children,t)})).sort((n,s)=>o(n)-o(s))}function Si(e,t){return t===null?null:e?.by!==t?{by:t,ascending:!1}:e.ascending?null:{by:t,ascending:!0}}function Xo(e,t){let{outside:o}=e,n=t.search.trim(),s=rp(e,t),i=np(e,s.at(-1),dn(t));t.flat?i=Li(i).map(qo):t.byClass&&(i=sp(e,i));let a=ot(t)?ao(i,"self").slice(0,1):ao(i),l=!s.length&&!t.flat&&o.children.length>0;if(i=un(l?[...i,o]:i),n){let{nodes:p,ancestors:u,matches:m}=Ri(i,n),f=t.byClass?ip(e,p):p;return{roots:Pi(f,t),openByDefault:u,slowest:a,trail:s,matches:m}}let c=new Set([K,...o.children.filter(p=>!Ie(p)).map(p=>p.key),...ao(o.children.filter(Ie)),...ot(t)?[]:a]);return i=Pi(pn(i),t),{roots:i,openByDefault:c,slowest:a,trail:s,matches:null}}function ot({flat:e,byClass:t}){return e||t}function dn(e){return e.fold&&!e.search.trim()&&!ot(e)}function Yo(e){let{sort:t,phase:o}=e;if(!t)return ot(e)?{by:"self",ascending:!1}:null;let n=["total",...W].includes(t.by);return o&&n?{...t,by:o}:t}function Pi(e,t){let o=mn(e,Yo(t)),n=s=>s.kind==="outside";return[...o.filter(s=>!n(s)),...o.filter(n)]}function rp(e,{focus:t,fold:o}){if(!t)return[];let n=Ee(e.modules,t);return n.length||!o?n:Ee(e.folded(),t)}function np(e,t,o){if(!t)return o?e.folded():e.modules;let n=t.members.map(a=>e.byIndex[a]);if(t.kind==="fold")return o?[t]:n.map(a=>({...qo(a),children:a.children}));if(!o)return n;let[s,i]=[Ei(n),[]];return $e(e.folded(),a=>a.members.every(l=>s.has(l))?(i.push(a),!1):!0),i.length?i:n}function sp(e,t){let o=Ei(t);return e.classes.flatMap(n=>{let i=n.members.filter(a=>o.has(a)).map(a=>qo(e.byIndex[a]));return i.length?[ln(n,i)]:[]})}function ip({classes:e},t){let o=new Map(e.map(n=>[cn(n),n]));return t.map(n=>n.kind==="class"?ln(o.get(n.key),n.children):n)}function Li(e){let t=[];return $e(e,o=>{t.push(o)}),t}function Ei(e){return new Set(Li(e).flatMap(t=>t.members))}var At=K+vt;function lo(e,t){let o=e.outside.find(({name:n})=>n===vt);return((e.total[`${t}_us`]??0)-(o?.[`${t}_us`]??0))/e.steps.length}function Ni({tree:e,marks:t},{modules:o,outside:n},s,i){let a=lo(e,s),l=e.total.critical_us===null?null:lo(e,"critical"),c=oe(e.total.flops,e.steps.length),p={...Fe,total:a,critical:l,flops:c};if(i){let u=[...o.filter(m=>!m.isBlank),n];for(let m of["total","critical","flops"])p[m]!==null&&(p[m]=Le(u.map(f=>f.figures[m])));p[i]=p.total}return{figures:p,wholeUs:a,criticalUs:l,isStep:t.clocks[s].is_step}}function Mi(e,t,o,n){if(!n)return;let{modules:s,outside:i}=e,a=m=>Ee([...s,i],m).at(-1)??Ee(t,m).at(-1)??Ee(Xo(e,{...o,search:""}).roots,m).at(-1),l=a(n);if(l&&!pt(l))return l;let c=n.replace(/\[\w+\]$/,""),p=c===n?void 0:a(c);if(p||!c.startsWith(K))return p;let u=c.slice(K.length);return{...i,key:c,label:u,path:u,children:[]}}function Ai(e,t,o,n){let{phase:s,fold:i,byClass:a,flat:l,search:c,sort:p}=o,u=N(()=>xi(e,t,s),[e,t,s]),m=N(()=>Xo(u,o),[u,i,o.focus,a,l,c,p]),{roots:f,trail:d}=m,h=ap(o),g=o[h],w=N(()=>Ci(f,g,m.openByDefault),[m,g]),C=w.findIndex(x=>x.node.key===o.selected),_=w[C],y=(x,E)=>n({[h]:x,...E&&{selected:E.key}});z(()=>{let x=_?[]:Ee(f,o.selected).slice(0,-1);x.length&&y(jo(g,x,!0))},[m,o.selected,o.arrivals]);let T=x=>x.key!==o.focus&&(x.kind==="module"||x.kind==="fold"),v=x=>n({focus:x?.key??"",search:"",expansion:x?jo(o.expansion,[x],!0):o.expansion});return{...m,sort:Yo(o),rows:w,selected:_,selectedIndex:C,forest:u,footer:N(()=>Ni(e,u,t,s),[u]),subject:N(()=>Mi(u,f,o,o.selected),[m,o.selected]),select:x=>x&&n({selected:x.node.key}),setOpen:({node:x},E)=>y(jo(g,[x],E),x),setSubtreeOpen:({node:x},E)=>y(ki(g,x,E),x),setAllOpen:x=>y(Ti(x),x?void 0:Ee(f,o.selected)[0]),sortBy:x=>n({sort:Si(Yo(o),x)}),search:x=>n({search:x,searchExpansion:vi}),toggleClasses:()=>n({byClass:!o.byClass,flat:!1}),toggleFlat:()=>n({flat:!o.flat,byClass:!1,sort:null}),canSelectRange:x=>Et(x,o),selectRange:x=>n(Nt(x)),canFocus:T,focus:v,focusOnParent:()=>v(d.at(-2))}}function ap({search:e,byClass:t,flat:o}){return e.trim()?"searchExpansion":t||o?"classExpansion":"expansion"}var Ce=[[["\u2191","\u2193"],"Previous or next row"],[["Enter"],"Show the row's whole name and links"],[["x"],"Export CSV"]],Re=[[["/"],"Filter by name"]],Jo=[[["+","-"],"Zoom in or out"],[["\u2190","\u2192"],"Pan"],[["0"],"Fit the steps"]];function pe(e){let{text:t,label:o="Filter by name",placeholder:n=o,onInput:s,onLeave:i,children:a}=e,l=V(null);return J({"/":()=>{l.current?.focus(),l.current?.select()}}),r("div",{class:"search",children:[r(G,{name:"search"}),r("input",{ref:l,type:"search","aria-label":o,placeholder:n,spellcheck:!1,value:t,onInput:p=>s(p.currentTarget.value),onKeyDown:p=>{p.isComposing||!["Escape","Enter","ArrowDown"].includes(p.key)||(p.preventDefault(),p.key==="Escape"&&s(""),l.current.blur(),i?.())}}),a,!t.trim()&&r("kbd",{"aria-hidden":"true",children:"/"})]})}function Ot(e,t,o){return t.includes(o)?t.filter(n=>n!==o):e.filter(n=>n===o||t.includes(n))}function Ne(e){return e==="kernel"||e==="copy"}var lp={operator:"Operators",range:"Ranges",optimizer:"Optimizer",dataloader:"DataLoader",runtime:"Runtime",kernel:"Kernels",copy:"Copies"};function cp(e){return e==="runtime"||Ne(e)}function Zo({chosen:e,hasDevice:t,onChoose:o}){let n=Jt.filter(i=>t||!cp(i)||e.includes(i)),s=i=>{let a=Ot(Jt,e,i);a.length&&o(a)};return r(ke,{label:"What to list",options:n.map(i=>[i,lp[i]]),isOn:i=>e.includes(i),onChoose:s})}function Ft({value:e,onCommit:t,...o}){let[n,s]=A();return r("input",{type:"number",...o,value:n??String(e??""),onInput:i=>s(i.currentTarget.value),onChange:i=>{s(void 0),t(i.currentTarget.valueAsNumber)},onBlur:()=>s(void 0)})}function _e({name:e,clock:t}){let o=up(ye().tree,e),n=o.startsWith(K)?o.slice(K.length):o;return r(D,{target:{view:"tree",row:o,clock:t},children:b(n)})}function up(e,t){return e.outside.some(n=>n.name===t)&&e.modules.every(n=>n.path!==t)?K+t:t}var Oi=200;function Fi(e){let t=document.activeElement,n=[...(t.closest(".table")??document.querySelector(".table"))?.querySelectorAll("tbody th button")??[]];n[Math.max(n.indexOf(t)+e,0)]?.focus()}function ne(e){let{label:t,rows:o,columns:n,sort:s,onSort:i,depth:a,details:l}=e,{choices:c,update:p}=ye(),u=N(()=>c.openRow?o.findIndex(T=>en(T)===c.openRow):-1,[o,c.openRow]),m=o[u],f=T=>p({openRow:T===m?"":en(T)}),[d,h]=A(Oi),g=Math.max(d,u+1),w=V(null);if(ge(()=>{for(let T of[w.current,w.current?.previousElementSibling])T?.scrollIntoView({block:"nearest"})},[c.openRow,m===void 0]),J({ArrowDown:()=>Fi(1),ArrowUp:()=>Fi(-1)}),!o.length){let T=c.phase?`, among them the phase \u201C${c.phase}\u201D`:"";return r("p",{class:"empty",children:["No rows for this selection and these choices",T,"."]})}let[C,..._]=n,y=({id:T,title:v,definition:x,isText:E})=>{let S=s===`-${T}`,[P,O]=E?["ascending","descending"]:["descending","ascending"],j=S?O:P,Z=s===T||S;return r("th",{class:E?"text":"",title:x,"aria-sort":Z?j:void 0,children:i?r("button",{type:"button",onClick:()=>i(T),children:[v,Z&&r(G,{name:"arrow"})]}):v},T)};return r("div",{class:"table",children:[r("table",{"aria-label":t,children:[r("thead",{children:r("tr",{children:n.map(y)})}),r("tbody",{children:o.slice(0,g).map((T,v)=>r(k,{children:[r("tr",{class:"entry",onClick:()=>f(T),children:[r("th",{scope:"row",class:"text",style:{"--depth":Math.min(a?.(T)??0,20)},children:r("button",{type:"button","aria-expanded":T===m,title:b(T.name),children:[!a&&r(G,{name:"chevron"}),r("span",{children:C.show(T)})]})}),_.map(({id:x,show:E,isText:S})=>r("td",{class:S?"text":"",children:E(T)},x))]}),T===m&&r("tr",{ref:w,class:"opened",children:r("td",{colSpan:n.length,children:r("div",{children:[r("code",{children:b(T.name)}),l(T)]})})})]},v))})]}),o.length>g&&r("button",{type:"button",class:"link more",onClick:()=>h(g+Oi),children:["Show more (",ie(o.length-g,"row")," left)"]})]})}function Ii({calls:e},t){let o=a=>l=>Ne(l.kind)?null:l[a],n=(a,l,c)=>({id:a,title:l,definition:c,value:p=>p[a],show:p=>b(String(p[a]))}),s=[X(["device_us","Device","Device work from it and the calls inside it."],a=>a.device_us),X(["device_self_us","Self device","Device work that it launched itself."],a=>a.device_self_us)],i=re(["shapes","Input shapes","Of the inputs that are tensors."],a=>Ae(a.shapes));return[te("Name"),re(["module","Module","The module or outside row that owns it."],a=>a.module),Vo(a=>a.phase),n("step","Step","The profiler's step."),n("thread","Thread","The host thread, or the device stream."),{id:"start_us",title:"Start",definition:"From the trace's first event.",value:a=>a.start_us,show:a=>`${(a.start_us/1e3).toFixed(3)} ms`},X(["host_us","Host","Host time with the calls inside it."],o("host_us")),X(["host_self_us","Self host","Host time without them."],o("host_self_us")),...t?s:[],...e.some(a=>a.shapes)?[i]:[]]}var Qo=200,pp=["operator","range","optimizer","dataloader"];function $i({context:e}){let{choices:t,update:o,tree:n}=e,s=t.callKinds.length?t.callKinds:pp,i=n.total.device_us!==null,a={kinds:s.join(),search:t.filter,offset:t.offset,limit:Qo},l=F(e,"calls",a),{data:c}=l,p=c?Ii(c,i):[],u=Math.max(Math.ceil((c?.count??0)/Qo),1),m=Math.floor(t.offset/Qo)+1,f=d=>o({offset:(Math.min(Math.max(Math.round(d)||1,1),u)-1)*Qo});return J({",":()=>f(m-1),".":()=>f(m+1)}),r(k,{children:[r("div",{class:"toolbar spaced",children:[r(pe,{placeholder:"Name or module",text:t.filter,onInput:d=>o({filter:d})}),r(Zo,{chosen:s,hasDevice:i,onChoose:d=>o({callKinds:d,offset:0})}),r("span",{class:"spacer"}),r(L,{label:"Previous",shortcut:",",disabled:m<=1,onClick:()=>f(m-1)}),r("label",{class:"pager",children:["Page",r(Ft,{min:1,max:u,value:m,onCommit:f}),"of ",u.toLocaleString("en")]}),r(L,{label:"Next",shortcut:".",disabled:m>=u,onClick:()=>f(m+1)}),r(ue,{label:"Export this page",name:`calls-${m}`,request:l,csv:()=>ce(c?.calls??[],p)})]}),r(I,{request:l,children:({calls:d,count:h,offset:g,notes:w})=>r(k,{children:[r($,{notes:w,isAboutDevice:s.some(Ne)}),r(ne,{label:"Calls",rows:d,columns:p,depth:C=>C.depth,details:C=>r(k,{children:[C.shapes&&r("code",{children:Ae(C.shapes)}),r(_e,{name:C.module}),r(D,{target:{view:"timeline",span:[C.start_us,C.end_us],call:C.call},children:"Show in the timeline"})]})},g),h>0&&r("footer",{class:"totals",children:r("span",{children:["Calls ",Math.min(g+1,h).toLocaleString("en")," to"," ",(g+d.length).toLocaleString("en")," of ",h.toLocaleString("en"),", in the order they began",s.some(Ne)&&", or were launched"]})})]})})]})}var Vi={title:"Calls",Component:$i,needsTimes:!0,isAlwaysAsRecorded:!0,keys:[...Ce,...Re,[[",","."],"Previous or next page"]]};function Ui({others:e,base:t,onChoose:o}){return r("div",{class:"toolbar spaced picker",children:[r("label",{for:"base",children:"Compare with"}),r("select",{id:"base",class:"wide",value:t?.id??"",onChange:n=>o(n.currentTarget.value),children:[!t&&r("option",{value:"",disabled:!0,children:"Choose a base\u2026"}),e.map(n=>r("option",{value:n.id,children:_t(b(`${n.run} \xB7 ${n.worker} \xB7 cycle ${n.cycle}`),n.is_unreadable)},n.id))]})]})}function Bi(e,t){let o=[i=>!i.is_unreadable,i=>i.run!==t.run,i=>i.rank===t.rank,i=>i.written_ms<t.written_ms],n=e;for(let i of o)n.some(i)&&(n=n.filter(i));let s=i=>Math.abs(i.written_ms-t.written_ms);return n.toSorted((i,a)=>s(i)-s(a))[0]}function er({rank:e,new:{path:t}}){return e===null||M?{}:{recording:t}}function Di(e,t){let o=new Map;return e.map(n=>{let s=t?(o.get(n.parent)??-1)+1:0;return o.set(n.path,s),{...n,depth:s,name:n.path,short_name:s?n.name:n.path}})}function me({choices:e,update:t},o,n,s,i){let a=Zr(n,e.tableSort)?e.tableSort:s;return{rows:N(()=>ni(ii(o??[],i,e.filter),n,a),[o,e.filter,a]),columns:n,sort:a,onSort:p=>t({tableSort:si(a,p,s)})}}function Wi(e){let t=new Set;for(let o of e.toReversed())(o.has_changed||t.has(o.path))&&t.add(o.path).add(o.parent);return e.filter(o=>t.has(o.path))}function tr({count:e}){return e===1?null:r("span",{class:"hint",children:` \xD7${e.toLocaleString("en")}`})}function co({change:e,withPercent:t}){let{change_us:o,base_us:n,new_us:s,status:i}=e,a=i==="same",l=o>0?"slower":"faster",c=t&&n&&s!==null?100*o/n:null;return r("span",{class:a?"hint":l,title:a?"Very small, or may be noise":i,children:[a&&o!==0&&"~ ",Be(o),c!==null&&` (${fn(c)})`]})}function or(e){return!e||e.low_us==null||e.high_us==null?"":`${Be(e.low_us)} to ${Be(e.high_us)}`}function fn(e){return`${e.toLocaleString("en",{maximumFractionDigits:0,signDisplay:"exceptZero"}).replace("-","\u2212")}%`}function rr(e,t,o,n,s=!1){return{id:e,title:t,definition:o,value:i=>n(i)?.change_us??null,show:i=>n(i)?r(co,{change:n(i),withPercent:s}):r("span",{class:"hint",children:"not seen"})}}function Ki(e,t){let o=`${U(e)} time`;return[{id:"status",title:e==="self"?"Status":"Self status",definition:"Of its self time, so a parent is not blamed for a child.",value:n=>n.status,show:n=>n.status!=="same"&&n.status,isText:!0},X([`${e}_base_us`,"Base",`${o} before.`],n=>t(n)?.base_us??null),X([`${e}_new_us`,"New",`${o} after.`],n=>t(n)?.new_us??null),rr(`${e}_change_us`,"Change","New less base.",t,!0),{id:`${e}_low_us`,title:"Interval",definition:"The 95% confidence interval of the change. It sorts by its lower end.",value:n=>t(n)?.low_us??null,show:n=>r("span",{class:"hint",children:or(t(n))})}]}function Hi({status:e,base_us:t,new_us:o,change_us:n,low_us:s}){return{status:e,total_base_us:t,total_new_us:o,total_change_us:n,total_low_us:s}}function mp(e){let t=e.remark==="replaced"?`replaced ${e.base_class}`:e.remark,o=e.base_path&&`was ${e.base_path}`,n=!e.is_in_total&&"not in the total";return[e.class,t,o,n].filter(Boolean).join(", ")}var zi=[{...te("Module"),show:e=>r(k,{children:[b(e.short_name),r(tr,{count:e.count})]})},...Ki("total",e=>e.total),rr("forward_change_us","Forward","The change in forward.",e=>e.forward),rr("backward_change_us","Backward","In backward and recomputation.",e=>e.backward),rr("self_change_us","Self","The change that is in none of its children.",e=>e.self),re(["about","Class","Also whether it was replaced, is no longer called, or had another path."],mp)],Gi=[te("Name"),...Ki("self",e=>e.self),He(["base_calls","Base calls","Per step."],e=>e.base_calls),He(["new_calls","New calls","Per step."],e=>e.new_calls)];function qi({diff:e,context:t,isFolded:o,onFold:n}){let{choices:s,update:i}=t,a=["modules","operators","kernels"].filter(_=>e[_].length&&(_!=="modules"||e.has_modules)),[l,c]=A(),p=a.find(_=>_===l)??a[0]??"modules",[u,m]=A(!1),f=p==="modules"&&!s.filter&&!s.tableSort,{modules:d}=o&&!s.filter&&e.folded||e,h=N(()=>{if(p!=="modules")return e[p].filter(y=>!u||y.status!=="same");let _=[...d,...e.outside];return Di(u?Wi(_):_,f)},[e,d,p,u,f]),g=p==="modules"?zi:Gi,w=me(t,h,g,"",_=>_.name),C=p==="modules"?Hi(e.total):void 0;return r(k,{children:[r("div",{class:"toolbar spaced",children:[r(pe,{text:s.filter,onInput:_=>i({filter:_})}),r(ke,{label:"Table",options:a.map(_=>[_,U(_)]),isOn:_=>_===p,onChoose:_=>{c(_),i({tableSort:""})}}),r(L,{label:"Only changes",isPressed:u,onClick:()=>m(!u)}),e.folded&&r(L,{label:"Fold repeats",icon:"fold",isPressed:o,onClick:()=>n(!o)}),r("span",{class:"hint spacer",children:[U(e.clock)," time per step. ~ may be noise."]}),r(ue,{name:"diff",csv:()=>ce(w.rows,g,C)})]}),r(ne,{label:"Changes",...w,depth:_=>"depth"in _?_.depth:0,details:_=>"path"in _&&_.key!==null&&r(D,{target:{view:"tree",row:_.key,phase:null,clock:e.clock,...er(e)},children:b(_.count>1?_.key:_.path)})})]})}function It(e,{row:t,part:o,phase:n,clock:s}){let i=o.length?dp(e,t):[],a=i.findIndex(({parents:l,label:c})=>l.length===o.length-1&&[...l,c].every((p,u)=>p===o[u]));return{view:"tree",row:tn(t,i)[a]??t,phase:n,clock:s}}function $t({row:e,part:t}){return t.at(-1)??(e.startsWith(K)?e.slice(K.length):e)}function dp(e,t){return t===K?e.loose_parts:(e.modules.find(({path:n})=>n===t)??e.outside.find(({name:n})=>K+n===t))?.parts??[]}var ji=5;function Xi({diff:e,breakdown:t,context:o}){let{causes:n}=t,s=n.slice(ji),i=s.reduce((a,l)=>a+l.self.change_us,t.rest_us);return r("section",{class:"headline","aria-label":"What changed",children:[M&&r("p",{class:"hint",children:["Compared with ",b(e.base.path)]}),r("div",{class:"measures",children:[e.headline.map(({title:a,change:l,verdict:c})=>r("p",{children:[r("span",{class:"hint",children:a})," ",R(l.base_us)," \u2192"," ",r("b",{children:R(l.new_us)})," ",r(co,{change:l,withPercent:!0})," ",r("span",{class:"hint",children:[c,e.has_enough_steps&&` (interval ${or(l)})`]})]},a)),e.memory&&r(fp,{peak:e.memory})]}),e.on_recomputation.map(a=>r("p",{children:b(a)},a)),o.clock==="critical"&&e.clock!=="critical"&&r("p",{class:"hint",children:["The base has no critical time, so ",e.clock," time is compared."]}),e.has_enough_steps&&e.has_modules&&!n.length&&r("p",{children:["No module's own ",e.clock," time changed by more than the noise."]}),r("ol",{children:n.slice(0,ji).map((a,l)=>r(hp,{cause:a,diff:e,tree:o.tree},l))}),n.length>0&&r("p",{class:"hint",children:["Everything else: ",Be(i)]}),s.length>0&&r("p",{class:"hint",children:["And ",s.length," more: sort the table by Self."]})]})}function fp({peak:e}){let t=e.new_bytes-e.base_bytes;return r("p",{children:[r("span",{class:"hint",children:["Peak memory on ",b(e.device)]})," ",Y(e.base_bytes)," ","\u2192 ",r("b",{children:Y(e.new_bytes)})," ",t!==0&&r("span",{class:t>0?"slower":"faster",children:[t>0?"+":"\u2212",Y(Math.abs(t)),e.base_bytes>0&&` (${fn(100*t/e.base_bytes)})`]})]})}function hp({cause:e,diff:t,tree:o}){let{module:n,status:s,phase:i,operators:a,place:l,count:c}=e,p=m=>l&&r(D,{target:{...It(o,l),...er(t)},children:m}),u=a.map(m=>`${m.short_name} ${Be(m.change_us)}`);return r("li",{children:[r(co,{change:e.self,withPercent:!0}),r("span",{children:[c===1&&p(b(n))||b(n),r(tr,{count:c})," ",c>1&&p("Show the first")," ",r("span",{class:"hint",title:b(a.map(m=>m.name).join(", ")),children:["\xB7 ",e.is_sure?U(s):"May be noise",i&&`, mostly in ${i}`,u.length>0&&`. Over all phases: ${b(u.join(", "))}`]})]})]})}var Yi="Record another run below the same log directory, and it can be chosen here.";function Ji({context:e}){let{choices:t,update:o,recording:n,listing:s,onDiffNotes:i}=e,[a,l]=A(!0),c=w=>w===n||e.job&&w.job===n.job&&w.cycle===n.cycle,p=s.recordings.filter(w=>!c(w)),u=!M&&t.base!==""&&t.base!==n.id,m=u?p.find(w=>w.id===t.base):Bi(p,n),f={base:m?.id,clock:e.clock},d={...e,selected:void 0},h=F(d,"diff",m||M?f:null,m&&[m]),g=h.error?void 0:h.data?.notes;return ge(()=>(i(g),()=>i(void 0)),[g]),!m&&!u&&!M?r("div",{class:"notice",children:[r("h2",{children:"Nothing to compare with"}),r("p",{children:Yi})]}):r(k,{children:[p.length>0&&r(Ui,{others:p,base:m,onChoose:w=>o({base:w})}),u&&!m?r(We,{isNested:!0,title:"The base is not in the log directory",message:t.base,children:p.length>0?"Choose another one above.":Yi}):r(I,{request:h,children:w=>r(k,{children:[r(Xi,{diff:w,context:e,breakdown:a&&w.folded||w}),r($,{notes:w.notes}),r(qi,{diff:w,context:e,isFolded:a,onFold:l})]})})]})}var Zi={title:"Diff",Component:Ji,ignoresSelection:!0,ignoresPhase:!0,keys:[...Ce,...Re]};var Qi=3,gp=22,bp=6,hn=40,_p=4;function Ve(e){let{boxes:t,boxHeight:o,fullHeight:n,revealTop:s}=e,i=V(null),a=V(null),l=V({x:0,y:0,distance:0}),[c,p]=A({width:0,height:0,scrollTop:0}),[u,m]=A(),f=()=>{let{clientWidth:y,clientHeight:T,scrollTop:v}=i.current;p({width:y,height:T,scrollTop:v}),e.onWidth(y)};ge(()=>{let[y,T]=[new ResizeObserver(f),new MutationObserver(f)];return f(),y.observe(i.current),T.observe(document.documentElement,{attributeFilter:["class"]}),()=>{y.disconnect(),T.disconnect()}},[]),ge(()=>xp(a.current,c,t,o,e.decorate),[c,t,e.decorate]);let d=V(void 0),h=()=>{d.current=i.current.scrollTop,e.onScroll?.(d.current)};ge(()=>{e.scrollTop!==void 0&&e.scrollTop!==d.current&&(i.current.scrollTop=e.scrollTop)},[e.scrollTop]),z(()=>{let{scrollTop:y,clientHeight:T}=i.current;if(s===void 0)return;let v=_p*o;(s<y+v||s>y+T-v)&&(i.current.scrollTop=s-T/2),h()},[s]);let g=(y,T)=>{let v=t.filter(({top:E})=>E<=T+c.scrollTop&&T+c.scrollTop<E+o),x=E=>v.find(S=>S.left-E<=y&&y<S.right+E);return x(0)??x(Qi)},w=y=>{let T=y.buttons===1&&e.onDrag;if(m(T?void 0:{x:y.offsetX,y:y.offsetY}),!T)return;let[v,x]=[y.clientX-l.current.x,y.clientY-l.current.y],E=l.current.distance+Math.hypot(v,x);l.current={x:y.clientX,y:y.clientY,distance:E},i.current.scrollTop-=x,e.onDrag(v/c.width)},C=y=>{let T=y.ctrlKey||y.metaKey,v=Math.abs(y.deltaX)>Math.abs(y.deltaY);if(!e.onZoom||!e.onDrag||!(T||v))return;y.preventDefault();let x=Math.min(Math.max(y.deltaY,-hn),hn);T?e.onZoom(1.5**(x/hn),y.offsetX/c.width):e.onDrag(-y.deltaX/c.width)},_=u&&g(u.x,u.y);return r("div",{class:"canvas","aria-busy":e.isBusy,children:[r("div",{ref:i,role:"application","aria-label":e.label,tabIndex:0,onScroll:()=>{f(),h()},children:r("div",{style:{height:`${n}px`,minHeight:"100%",overflow:"clip"},children:r("canvas",{ref:a,style:{width:`${c.width}px`,height:`${c.height}px`},onPointerDown:y=>{l.current={x:y.clientX,y:y.clientY,distance:0},m(void 0),y.currentTarget.setPointerCapture(y.pointerId)},onPointerLeave:()=>m(void 0),onClick:({offsetX:y,offsetY:T})=>l.current.distance<Qi&&e.onPick(g(y,T)?.item,{left:y,top:T+c.scrollTop,scrollTop:c.scrollTop}),onDblClick:({offsetX:y,offsetY:T})=>{let v=g(y,T);v&&e.onOpen?.(v.item)},onPointerMove:w,onWheel:C})})}),_&&r("div",{role:"tooltip",class:"hover",style:wp(u,c),children:e.tooltip(_.item)})]})}function wp({x:e,y:t},o){return{...e<o.width/2?{left:`${e+12}px`}:{right:`${o.width-e+12}px`},...t<o.height-90?{top:`${t+16}px`}:{bottom:`${o.height-t+8}px`}}}function xp(e,t,o,n,s){e.width=t.width*devicePixelRatio,e.height=t.height*devicePixelRatio;let i=e.getContext("2d"),a=getComputedStyle(e),l={},c=p=>l[p]??=a.getPropertyValue(`--${p}`);i.scale(devicePixelRatio,devicePixelRatio),i.font=`11px ${a.fontFamily}`,i.textBaseline="middle";for(let p of o){let u=p.top-t.scrollTop,[m,f]=[Math.max(p.left,-2),Math.min(p.right,t.width+2)];if(u<-n||u>t.height||f<m)continue;let d=Math.max(f-m-(f-m>3?1:0),.8);i.globalAlpha=p.strength*(p.isFaded?.25:1),i.fillStyle=c(p.colour),i.fillRect(m,u,d,n-1),i.globalAlpha=1,d>gp&&p.label&&(i.fillStyle=c(p.isFaded?"muted":"text"),i.fillText(yp(i,p.label,d-8),Math.max(m,0)+4,u+n/2)),p.isPicked&&(i.strokeStyle=c("text"),i.lineWidth=1.5,i.strokeRect(m,u,d,n-1))}s?.({pen:i,colour:c,...t})}function yp(e,t,o){let n=b(t);if(e.measureText(n).width<=o||(n=n.replace(/^aten::/,""),e.measureText(n).width<=o))return n;for(n=n.slice(0,Math.ceil(o/bp));n&&e.measureText(`${n}\u2026`).width>o;)n=n.slice(0,-1);return n.length>1?`${n}\u2026`:""}function ea(e){let t=[];return e.map(o=>{t.length=o.depth;let n=t.at(-1),s=n?.filledTo??0,i=Math.min(s+o.time_us,n?.placed.right??1/0),a={frame:o,left:s,right:i,parent:n?.placed};return n&&(n.filledTo=i),t.push({placed:a,filledTo:s}),a})}function ta(e,t,o){if(o==="ArrowUp")return t.parent;if(o==="ArrowDown")return e.filter(i=>i.parent===t).toSorted((i,a)=>a.frame.time_us-i.frame.time_us)[0];let n=e.filter(s=>s.frame.depth===t.frame.depth);return n[n.indexOf(t)+(o==="ArrowLeft"?-1:1)]}var nr=22,vp=.3,kp=["ArrowUp","ArrowDown","ArrowLeft","ArrowRight"],Tp={all:.4,phase:.8,module:.62,outside:.62,kernel:.46,copy:.46},Cp=.26;function oa({context:e}){let t=F(e,"flame",{clock:e.clock});return r(I,{request:t,children:o=>r(Rp,{flame:o,context:e})})}function Rp({flame:e,context:t}){let{choices:o,update:n,clock:s}=t,i=N(()=>ea(e.frames),[e]),[a,l]=A(0),c=i[o.zoomedFrame]??i[0],p=i[o.pickedFrame??-1],u=g=>n({pickedFrame:g?i.indexOf(g):null}),m=g=>{n({zoomedFrame:g?i.indexOf(g):0}),g&&u(g)},f=N(()=>{let g=c?a/(c.right-c.left||1):0;return i.map(w=>({item:w,left:(w.left-c.left)*g,right:(w.right-c.left)*g,top:w.frame.depth*nr,label:w.frame.label,colour:w.frame.phase??"outside",strength:Tp[w.frame.kind]??Cp,isFaded:!ro(o.filter,w.frame.name),isPicked:w===p})).filter(w=>Math.min(w.right,a)-Math.max(w.left,0)>vp)},[i,c,p,a,o.filter]),d=({frame:g})=>[`${R(g.time_us/e.steps.length)} per step`,q(g.time_us,i[0].frame.time_us),g.kind!=="phase"&&g.phase].filter(Boolean).join(" \xB7 "),h=g=>u(p?ta(i,p,g)??p:c);return J({...Object.fromEntries(kp.map(g=>[g,()=>h(g)])),Enter:()=>m(p),Backspace:()=>m(c?.parent),Escape:()=>m(void 0)}),c?r(k,{children:[r("div",{class:"toolbar spaced",children:[r(pe,{text:o.filter,onInput:g=>n({filter:g})}),r(L,{label:"Zoom out",disabled:c===i[0],onClick:()=>m(void 0)}),r("span",{class:"hint",children:["Width is ",s," time. Modules are in full colour, operators pale",s!=="host"&&t.tree.total.device_us!==null&&", and kernels at the tips","."]})]}),r($,{notes:e.notes}),r(Ve,{label:"Flame graph. Arrow keys move, Enter zooms in and Escape zooms out.",boxes:f,boxHeight:nr,fullHeight:f.reduce((g,w)=>Math.max(g,w.top+nr),0),revealTop:p&&p.frame.depth*nr,onWidth:l,tooltip:g=>r(k,{children:[r("b",{children:b(g.frame.kind==="module"?g.frame.name:g.frame.label)}),d(g)]}),onPick:u,onOpen:m}),r("div",{class:"picked",role:"status",children:p?r(k,{children:[["module","outside"].includes(p.frame.kind)?r(_e,{name:p.frame.name}):r("code",{tabIndex:0,children:b(p.frame.name)}),r("span",{children:d(p)}),r(L,{label:"Zoom in",icon:"focus",shortcut:"Enter",onClick:()=>m(p)})]}):r("span",{class:"hint",children:"Click a frame for its whole name. Double-click to zoom in."})})]}):r("p",{class:"empty",children:["No ",s," time for this selection."]})}var ra={title:"Flame graph",Component:oa,needsTimes:!0,keys:[[["\u2191","\u2193"],"The parent, or the widest child"],[["\u2190","\u2192"],"The frame beside it"],[["Enter"],"Zoom in on the frame"],[["Backspace"],"Zoom out one level"],[["Esc"],"Zoom out altogether"],...Re]};function sr({name:e,kind:t,example:o}){let n=o?{view:"timeline",span:[o.start_us,o.end_us],call:o.call}:{view:"timeline",name:e};return r(k,{children:[r(D,{target:{view:"calls",name:e,kind:t},children:o?"List all calls of this name":"List its calls"}),r(D,{target:n,children:"Show in the timeline"})]})}var uo={grid:e=>e.geometries.map(t=>po(t.grid)),block:e=>e.geometries.map(t=>po(t.block)),operators:e=>e.operators.map(t=>t.name),modules:e=>e.modules.map(t=>t.name)};function po(e){return e?.join("\xD7")??"unknown"}function na({steps:e,total:t}){let o="The one with the most time. +N counts the others; open the row for them.",n=r("span",{class:"hint",children:"unknown"});return[te("Kernel"),Je(e.length),X(["device_us_per_step","Total","Time per step."],s=>s.device_us/e.length),ve(["device_percent","Share","Of all kernels' time."],s=>s.device_us,t.device_us),X(["mean_us","Mean","An average call."],s=>s.mean_us),X(["min_us","Min","The shortest call."],s=>s.min_us),X(["max_us","Max","The longest call."],s=>s.max_us),re(["grid","Grid",o],s=>ir(uo.grid(s))),re(["block","Block",o],s=>ir(uo.block(s))),{id:"occupancy_percent",title:"Occupancy",definition:"The profiler's estimate, weighted by time.",value:s=>s.occupancy_percent,show:({occupancy_percent:s})=>s===null?n:`${s.toFixed(0)}%`},{id:"tensor_cores",title:"Tensor cores",definition:"Judged by the kernel's name. AMD's matrix cores count too.",value:s=>s.tensor_cores===null?null:s.tensor_cores?1:0,show:s=>s.tensor_cores===null?n:s.tensor_cores?"yes":"no"},re(["operators","Operator",o],s=>ir(uo.operators(s))),re(["modules","Module",o],s=>ir(uo.modules(s)))]}function sa({steps:e,total:t}){return{calls_per_step:oe(t.calls,e.length),device_us_per_step:oe(t.device_us,e.length)}}function ir(e){let t=new Set(e).size-1;return t?`${e[0]} +${t}`:e[0]}function ia(e){let t=uo[e.id];return t?{...e,value:o=>t(o).join("; ")}:e}var Sp=12,Pp={code:"of_all_launchers",message:"A kernel's figures and links include the other modules and operators that launch it. For one module's part, select that module in the tree."};function aa({context:e}){let{choices:t,update:o,tree:n}=e,s=n.total.device_us!==null,i=F(e,"kernels",s?{}:null),{data:a}=i,l=N(()=>a?na(a):[],[a]),c=me(e,a?.kernels,l,"device_us_per_step",u=>[u,...u.operators,...u.modules].map(m=>m.name).join(" ")),p=c.rows.some(u=>!ro(t.filter,u.name));return s?r(k,{children:[r("div",{class:"toolbar spaced",children:[r(pe,{placeholder:"Name or module",text:t.filter,onInput:u=>o({filter:u})}),r("span",{class:"spacer"}),r(ue,{name:"kernels",request:i,csv:()=>ce(c.rows,l.map(ia),a&&sa(a))})]}),r(I,{request:i,children:({total:u,steps:m,notes:f})=>r(k,{children:[r($,{notes:p?[...f,Pp]:f}),r(ne,{label:"Kernels",...c,details:d=>r(k,{children:[r("div",{class:"links",children:r(sr,{name:d.name,kind:"kernel"})}),r(Lp,{row:d,steps:m.length})]})}),r("footer",{class:"totals",children:[r("span",{children:["Kernels ",r("b",{children:gt(u.device_us,m.length)}),u.calls!==null&&` in ${De(u.calls/m.length)} calls`]}),r("span",{children:["Copies and sets ",r("b",{children:gt(u.transfers_us,m.length)})]}),r("span",{children:xe(m.length)})]})]})})]}):r("div",{class:"notice",children:[r("h2",{children:"No kernels in this recording"}),r($,{notes:n.notes.filter(u=>u.code==="no_device_time"),isAboutDevice:!0})]})}function Lp({row:e,steps:t}){let o=(n,s,i)=>r("div",{role:"group","aria-label":n,tabIndex:s.length>Sp?0:void 0,children:[r("b",{children:n}),s.map((a,l)=>r("p",{children:[i(a)," ",r("span",{class:"hint",children:[R(a.device_us/t)," (\xD7",De(a.calls/t),")"]})]},l))]});return r("div",{class:"launches",children:[o("Operators",e.operators,n=>b(n.name)),o("Modules",e.modules,n=>r(_e,{name:n.name})),o("Grid and block",e.geometries,n=>`${po(n.grid)}, ${po(n.block)}`)]})}var la={title:"Kernels",Component:aa,needsTimes:!0,isAlwaysAsRecorded:!0,keys:[...Ce,...Re]};function ca({context:{recording:e,ledger:t}}){return e.ledger?r(Bo,{request:t,source:e}):r("div",{class:"notice",children:[r("h2",{children:"This recording has no ledger"}),r("p",{children:["A ledger accounts for a job's whole time, and not only for the recorded steps. To get one, start your script with ",r("code",{class:"command",children:"modtime run"}),"."]})]})}var ua={title:"Ledger",Component:ca,ignoresSelection:!0,ignoresPhase:!0,isOfWholeJob:!0,keys:[[["\u2190","\u2192"],"In a chart: previous or next steps"],[["PgUp","PgDn"],"In a chart: move by a tenth"],[["x"],"Export CSV"]],glossary:Object.values(St)};function ar({context:e,children:t}){let{choices:o,update:n}=e,s=F(e,"memory",{device:o.device}),i=o.device&&r(L,{label:"Show the default device",onClick:()=>n({device:"",moment:null})});return r(I,{request:s,fallbackAction:i,children:t})}function Vt({name:e,rows:t,columns:o,totals:n,controls:s,children:i}){return r("footer",{class:"totals",children:[r("span",{class:"spacer",children:i}),s,r(ue,{name:e,csv:()=>ce(t,o,n)})]})}function pa({context:e,device:t}){let o=F(e,"live",{device:t,at_us:e.choices.moment??void 0}),n=o.data?.allocated_bytes??0,s=[te("Operator"),re(["module","Module","Where it was allocated."],a=>a.module),Vo(a=>a.phase),He(["blocks","Blocks","Allocations that are live."],a=>a.blocks),we(["bytes","Size","Their size together."],a=>a.bytes),ve(["percent","Share","Of all that is allocated."],a=>a.bytes,n)],i=me(e,o.data?.live,s,"bytes",a=>`${a.name} ${a.module}`);return r(I,{request:o,children:({time_us:a})=>r(k,{children:[r(ne,{label:"Live memory",...i,details:l=>l.module&&r(_e,{name:l.module})}),r(Vt,{name:"live-memory",totals:{bytes:n},...i,children:a!==null&&r(k,{children:["Allocated at ",(a/1e3).toFixed(3)," ms: ",r("b",{children:Y(n)})]})})]})})}function Ut(e,t){let[o,n]=A(e),s=V(-1/0);return z(()=>{let a=setTimeout(()=>{s.current=performance.now(),n(e)},s.current+t-performance.now());return()=>clearTimeout(a)},[e]),o}function Bt(e,t,o){let n=V(e);n.current=e;let s=l=>{n.current=l,o(l)},i=(l,c=.5)=>t&&s(oi(n.current,l,c,t)),a=l=>t&&s(ri(n.current,l,t));return J({ArrowLeft:()=>a(-.2),ArrowRight:()=>a(.2),"+":()=>i(.5),"=":()=>i(.5),"-":()=>i(2),0:()=>o(null)}),{show:s,zoom:i,pan:a}}function ma(e,t,o){let n;return e.time_us.forEach((s,i)=>{let a=n===void 0||e.allocated[i]>e.allocated[n];Math.abs(s-t)<=o&&a&&(n=i)}),n===void 0?Math.min(Math.max(t,0),e.whole_us[1]):e.time_us[n]}function da(e,t,[o,n],s){let i=l=>Math.min(Math.max((l-o)/(n-o)*s,-9),s+9),a=e.map((l,c)=>c===0?`M${i(l)} ${t[c]}`:`H${i(l)}V${t[c]}`);return a.length?`${a.join("")}H${s}`:""}var rt={parameters:{title:"Parameters",colour:"compute",definition:"The model's weights."},gradients:{title:"Gradients",colour:"backward",definition:"Those of the parameters."},optimizer:{title:"Optimizer state",colour:"optimizer",definition:"What the optimizer keeps between steps, such as Adam's averages."},activations:{title:"Activations",colour:"forward",definition:"Made in forward, and kept for backward."},temporary:{title:"Temporaries",colour:"data",definition:"Freed again within the step, such as the gradients of activations."},other:{title:"Other",colour:"outside",definition:"Such as data, buffers and workspaces."}},Dt=Object.keys(rt);function fa(e,t){return e[`${t}_bytes`]}function ha(e){return`budget_${e}_bytes`}var mt=18,ga=mt+8,Ep=20,Np=3;function ba({pen:e,colour:t,width:o,height:n},s,i,{momentUs:a,failure:l,limitBytes:c}){let p=n-Ep,m=[...s.allocated,...s.reserved,...s.predicted??[]].reduce((S,P)=>Math.max(S,P),1),f=c&&c<=Np*m?c:0,d=Oo(Math.max(m,f)),h=S=>p-S/d.at(-1)*(p-ga),g=S=>(S-i[0])/(i[1]-i[0])*o,w=S=>da(s.time_us,S.map(h),i,o),C=S=>`${w(S)}V${p}H${Math.max(g(s.time_us[0]),-9)}z`,_=(S,P,O)=>{e.fillStyle=t(P),e.globalAlpha=O,e.fill(new Path2D(S),"evenodd"),e.globalAlpha=1},y=(S,P,O)=>{e.strokeStyle=t(P),e.lineWidth=O,e.stroke(new Path2D(w(S)))},T=(S,P,O)=>{S?.some(Boolean)&&(_(C(S),P,O),y(S,P,1))},v=(S,P,O)=>{let j=e.measureText(S).width,Z=P+j+12>o?P-j-6:P+6;e.fillStyle=t("background"),e.fillRect(Z-3,O-8,j+6,16),e.fillStyle=t("danger"),e.fillText(S,Z,O)};e.fillStyle=t("line");for(let S of[0,...d])e.fillRect(0,Math.round(h(S)),o,1);T(s.reserved,"border",.25);let x=s.predicted||s.selected?.3:.55,E=s.allocated.map(()=>0);for(let S of Dt){let P=s.by_purpose[S];if(!P?.some(Boolean))continue;let O=E.map((j,Z)=>j+P[Z]);_(C(O)+C(E),rt[S].colour,x),E=O}y(s.allocated,s.predicted?"outside":"compute",1),T(s.selected,"communication",.5),s.predicted&&y(s.predicted,"text",1.5),e.fillStyle=t("muted");for(let S of d)e.fillText(Y(S),20,h(S)+8);for(let{us:S,label:P}of Ko(i,o))e.fillRect(Math.round(g(S)),p,1,5),e.fillText(P,g(S)+4,p+11);if(e.fillStyle=t("danger"),e.fillRect(Math.round(g(a))-.5,mt,1.5,p-mt),f&&(e.fillRect(0,Math.round(h(f)),o,1),v(`limit: ${Y(f)}`,o,h(f))),l&&l.time_us>=i[0]&&l.time_us<=i[1]){let S=Math.round(g(l.time_us));e.fillRect(S-1.5,mt,3,p-mt),v(`out of memory, asking for ${Y(l.requested_bytes)}`,S,ga+8)}}var _a=4,Mp=120;function wa({context:e,device:t,change:o,...n}){let{choices:s,update:i}=e,{momentUs:a}=n,[l,c]=A(0),p=Ut(s.curveRange,Mp),u={device:t,...o,pixels:Math.ceil(l),from_us:p?.[0],to_us:p?.[1]},m=F(e,"curve",l?u:null),{data:f,isLoading:d,error:h}=m,g=s.curveRange??f?.steps_us??[0,1],{zoom:w,pan:C}=Bt(g,f?.whole_us,x=>i({curveRange:x})),_=(g[1]-g[0])/l,y=x=>f&&i({moment:ma(f,x,_a*_),memoryTable:"live"}),T=2*_a*_;J({",":()=>y(a-T),".":()=>y(a+T)});let v=(f?.parts??[]).map(([x,E,S])=>({item:x,left:(E-g[0])/_,right:(S-g[0])/_,top:0,label:x,colour:x==="other"?"outside":x,strength:.6}));return r("div",{class:"memory-chart",children:[r(Ve,{label:"Memory over time. Comma and period choose a moment; plus and minus zoom.",boxes:v,boxHeight:mt,fullHeight:0,isBusy:p!==s.curveRange||d||!(f||h),onWidth:c,decorate:x=>f&&ba(x,f,g,n),tooltip:x=>x,onPick:(x,{left:E})=>y(g[0]+E*_),onDrag:x=>C(-x),onZoom:w}),r("ul",{class:"legend",children:[f?.predicted&&r("li",{class:"swatch predicted",children:"after the change"}),f?.reserved.some(Boolean)&&r("li",{class:"swatch before_recording",children:"reserved"}),f?.selected&&r("li",{class:"swatch communication",children:"from the selection"}),s.curveRange&&r("li",{children:r("button",{type:"button",class:"link",onClick:()=>i({curveRange:null}),children:"Show the whole curve"})}),r("li",{children:h?r(be,{request:m}):"Click to list what is live. Ctrl+wheel zooms, and dragging pans."})]})]})}var gn="The same, without the calls inside it.";function xa({context:e,device:t}){let o=F(e,"allocations",{device:t}),{data:n}=o,s=n?.steps.length??1,i=Ap(s),a=me(e,n?.operators,i,"allocated_bytes_per_step",l=>l.name);return r(I,{request:o,children:()=>r(k,{children:[r(ne,{label:"Memory by operator",...a,details:()=>null}),r(Vt,{name:"operator-memory",...a,children:xe(s)})]})})}function Ap(e){let t=(o,n,s,i)=>o([`${n}_per_step`,s,i],a=>a[n]/e);return[te("Name"),Je(e),t(we,"increase_bytes","Increase","Allocated less freed, per step."),t(we,"increase_self_bytes","Self increase",gn),t(we,"allocated_bytes","Allocated","Allocated per step, freed or not."),t(we,"allocated_self_bytes","Self allocated",gn),t(He,"allocations","Allocations","How many, per step."),t(He,"allocations_self","Self allocations",gn)]}var Op=3;function ya({budget:e,peakBytes:t,largest:o}){let n=Dt.map(s=>({...rt[s],bytes:fa(e,s)}));return r("section",{class:"budget","aria-label":"The peak by purpose",children:[r("span",{class:"phase-bar","aria-hidden":"true",children:n.map(({title:s,colour:i,bytes:a})=>r("span",{class:i,style:{width:`${100*(a??0)/t}%`}},s))}),r("ul",{class:"legend",children:n.map(({title:s,colour:i,definition:a,bytes:l})=>r("li",{class:`swatch ${i}`,title:a,children:[s," ",r("span",{class:"quantity",children:l===null?"unknown":Y(l)})]},s))}),o.length>0&&r("ul",{class:"legend","aria-label":"Largest tensors",children:[r("li",{children:"Largest tensors:"}),o.slice(0,Op).map(({module:s,name:i,bytes:a},l)=>r("li",{children:[b(i?`${s}: ${i}`:s)," ",r("span",{class:"quantity",children:Y(a)})]},l))]})]})}var bn=Dt.map(e=>[ha(e),rt[e].title,rt[e].definition]),mo=[["parameter_bytes","Parameters","On this device, children included."],["forward_allocated_bytes","Forward alloc","Allocated in forward, per step, freed or not."],["backward_allocated_bytes","Backward alloc","The same in backward and recomputation."],["allocated_bytes","Allocated","Allocated in all phases, per step."],["retained_bytes","Retained","Allocated in its forward, and still live when backward starts."],["retained_self_bytes","Self retained","The part that none of its children allocated."],["peak_bytes","At peak","What it allocated that was live at the peak."],["peak_self_bytes","Self at peak","The part that none of its children allocated."]];function va({context:{choices:e,update:t},deepest:o,disabled:n}){let{memoryDepth:s,unfoldsMemory:i}=e,a=Array.from({length:o},(l,c)=>c);return s!==null&&s>=o&&a.push(s),r(k,{children:[r(L,{label:"Fold repeats",icon:"fold",isPressed:!i,disabled:n,onClick:()=>t({unfoldsMemory:!i})}),r("select",{"aria-label":"Depth",disabled:n,value:s??"",onChange:({currentTarget:{value:l}})=>t({memoryDepth:l===""?null:Number(l)}),children:[r("option",{value:"",children:"All levels"}),a.map(l=>r("option",{value:l,children:["Depth ",l]},l))]})]})}function ka({label:e,path:t,...o}){return{...o,name:t,short_name:e}}function _n(e){let{path:t}=e,o=e.allocated_bytes===null?[]:[t];return{name:t,short_name:t,members:o,repeats:1,stands_out:!1,indent:0,sizes:e}}var Ta=6;function Ca({context:e,memory:t,isBudget:o}){let{choices:n}=e,s=N(()=>[...t.modules,...t.outside].map(_n),[t]),i=Fp(t,s,o),a=me(e,s,i,"",f=>f.name),l=!n.filter&&!a.sort,c=F(e,"nested_memory",{device:n.device,depth:n.memoryDepth??void 0,unfold:n.unfoldsMemory}),p=N(()=>[...(c.data?.rows??[]).map(ka),...t.outside.map(_n)],[c.data,t]),m=Object.fromEntries((o?bn:mo).map(([f])=>[f,t.total[f]]));return r(I,{request:c,children:({deepest:f})=>r(k,{children:[r(ne,{label:"Memory by module",...a,rows:l?p:a.rows,depth:d=>d.indent,details:d=>r($p,{row:d})}),r(Vt,{name:"memory",totals:m,controls:r(va,{context:e,deepest:f,disabled:!l}),...a,children:o?"At the peak, children included":xe(t.steps.length)})]})})}function Fp({peak:e},t,o){let n=(o?bn:mo).filter(([a])=>t.some(l=>l.sizes[a]!==null)),s=({sizes:a})=>o&&a.peak_bytes!==null?n.reduce((l,[c])=>l+(a[c]??0),0):a.peak_bytes,i=["peak_percent","Of peak","Its share of the peak."];return[{...te("Module"),id:"path",show:a=>r(Ip,{row:a})},...n.map(a=>we(a,l=>l.sizes[a[0]])),...e?[ve(i,s,e.allocated_bytes)]:[]]}function Ip({row:e}){return r(k,{children:[b(e.short_name),e.repeats>1&&r("span",{class:"hint",children:[" \xD7",e.repeats.toLocaleString("en")]}),e.stands_out&&r("b",{class:"warning",title:"It has far more memory than those like it.",children:" !"})]})}function $p({row:{members:e,stands_out:t}}){let o=e.length-Ta;return r(k,{children:[t&&r("p",{children:"It has far more memory than those like it. Its rows hold most of the excess."}),r("div",{class:"links",children:[e.slice(0,Ta).map(n=>r(_e,{name:n},n)),o>0&&r("span",{class:"hint",children:["and ",o.toLocaleString("en")," more"]})]})]})}function lr({gain_us:e,step:t,is_bound:o}){if(!e)return"no gain";let n=Math.abs(e);return`a ${e>0?"gain":"loss"} of ${o?"at most ":""}${R(n)} (${q(n,t.base_us)})`}var Vp=["blocks_left_out","unsure_batch","cache_is_on","statistics_twice"];function Sa(e,t,o){let{checkpoint:n,batchFactor:s,fit:i}=e.choices,a={checkpoint:n.split(/\s+/).filter(Boolean),batch:s??void 0,fit:i||void 0,device:t.device??void 0,rank:(e.job&&t.rank)??void 0},l=o&&!!(n||s||i),c={...e.choices,phase:null,rangeName:""},p={...e,choices:c,selected:void 0};return{isAsked:l,request:F(p,"whatif",l?a:null)}}function Pa({context:{choices:e,update:t}}){return r("div",{class:"toolbar spaced fit-question",role:"group","aria-label":"What if",children:[r("b",{children:"What if"}),r("label",{children:["Checkpoint",r(Ra,{value:e.checkpoint,example:"layers.*",onCommit:o=>t({checkpoint:o})})]}),r("label",{children:["Batch \xD7",r(Ft,{value:e.batchFactor,min:0,step:"any",onCommit:o=>t({batchFactor:o>0?o:null})})]}),r("label",{children:["Fit in",r(Ra,{value:e.fit,example:"20GiB",onCommit:o=>t({fit:o})})]})]})}function La({request:e}){let{data:t,error:o,isLoading:n}=e;return r("section",{class:"fit-answer","aria-label":"Prediction","aria-live":"polite",tabIndex:0,children:[o&&r(be,{request:e}),!o&&n&&r("p",{class:"hint",children:"Replaying the allocations\u2026"}),!o&&!n&&t&&r(Up,{answer:t})]})}function Up({answer:e}){let{step:t,code:o,notes:n}=e,[s="",...i]=e.memory_sentences;return r(k,{children:[r("p",{children:r("b",{children:b(s)})}),e.checkpoint.length>0&&r("p",{children:["Step: ",R(t.base_us)," \u2192 ",r("b",{children:R(t.new_us)}),", ",lr(e)]}),i.map(a=>r("p",{children:b(a)},a)),o&&r("pre",{title:"One click selects all of it.",children:o}),r($,{notes:n.filter(a=>Vp.includes(a.code))}),r("small",{class:"hint",children:e.assumptions})]})}function Ra({value:e,example:t,onCommit:o}){let[n,s]=A();return r("input",{type:"text",spellcheck:!1,placeholder:`such as ${t}`,value:n??e,onInput:i=>s(i.currentTarget.value),onChange:i=>{s(void 0),o(i.currentTarget.value.trim())}})}var Bp=[["modules","Modules"],["budget","Budget"],["live","Live"],["operators","Operators"]],Dp=new Set(["no_memory","unusable_memory_events"]);function Ea({context:e}){return r(ar,{context:e,children:t=>r(Wp,{memory:t,context:e})})}function Wp({memory:e,context:t}){let{choices:o,update:n,recording:s,selected:i}=t,{peak:a,device:l,devices:c,notes:p}=e,u=i!==void 0&&!Te(i),m=a!==null&&s.has_trace&&!u,f=Bp.filter(([v])=>v==="budget"?e.budget!==null:m||v==="modules"),d=f.find(([v])=>v===o.memoryTable)?.[0]??"modules",h=e.out_of_memory,g=h&&p.find(v=>v.code==="out_of_memory"),w=p.filter(v=>v.code!=="no_device_time"&&v!==g),C=m&&!h,{isAsked:_,request:y}=Sa(t,e,C),T=_&&!y.error?y.data:void 0;return l===null?r("div",{class:"notice",children:[r("h2",{children:"No memory in this recording"}),r($,{notes:p.filter(v=>Dp.has(v.code))})]}):r(k,{children:[r("div",{class:"toolbar spaced",children:[r(pe,{text:o.filter,onInput:v=>n({filter:v})}),c.length>1&&r("select",{"aria-label":"Device",value:l,onChange:v=>n({device:v.currentTarget.value,moment:null}),children:c.map(v=>r("option",{value:v,children:b(v)},v))}),f.length>1&&r(ke,{label:"Table",options:f,isOn:v=>v===d,onChoose:v=>n({memoryTable:v})}),a&&r("span",{children:[h?"Live":"Peak"," on ",b(l),":"," ",r("b",{children:Y(a.allocated_bytes)})," in step ",a.step,a.reserved_bytes!==null&&`, with up to ${Y(a.reserved_bytes)} reserved`]}),m&&r(L,{label:"Live at the peak",icon:"focus",onClick:()=>n({moment:null,curveRange:null,memoryTable:"live"})}),a&&!m&&r("span",{class:"hint",children:u?`${U(i.reasons.forward??"unknown")}: its allocations are unknown.`:"The curve needs the trace, which is not here."})]}),r($,{notes:w}),g&&r("p",{class:"out-of-memory warning",children:b(g.message)}),a&&e.budget&&r(ya,{budget:e.budget,peakBytes:a.allocated_bytes,largest:e.largest}),C&&r(Pa,{context:t}),m&&r("div",{class:"curve-and-answer",children:[r(wa,{context:t,device:l,failure:h,change:T&&{checkpoint:T.checkpoint,batch:T.batch??void 0},limitBytes:T?.fit?.limit_bytes,momentUs:o.moment??a.time_us}),_&&r(La,{request:y})]}),(d==="modules"||d==="budget")&&r(Ca,{context:t,memory:e,isBudget:d==="budget"}),d==="live"&&r(pa,{context:t,device:l}),d==="operators"&&r(xa,{context:t,device:l})]})}var Na={title:"Memory",Component:Ea,isAlwaysAsRecorded:!0,keys:[...Ce,...Re,...Jo,[[",","."],"An earlier or later moment"]]};var cr=[["name","Name"],["shape","Input shapes"],["module","Module"],["site","Call site"]];function ur(e){return e.module??e.site??Ae(e.shapes)}function Aa(e){let{group_by:t,steps:o,total:n}=e,s=cr.find(([a])=>a===t)[1],i=t==="shape"?"shapes":t;return[te("Name"),...t==="name"?[]:[re([i,s,s],ur)],Je(o.length),...n.device_us===null?[]:Ma(e,"device"),...Ma(e,"host")]}function Oa({steps:e,total:t}){return{host_self_us_per_step:oe(t.host_us,e.length),device_self_us_per_step:oe(t.device_us,e.length)}}var Kp={host:"Host time per step, without the calls inside it.",device:"Time per step of the device work that it launched itself."};function Ma({steps:e,total:t},o){let n=u=>o==="device"||!Ne(u.kind),s=u=>n(u)?u[`${o}_self_us`]:null,i=u=>n(u)?u[`${o}_us`]:null,a=u=>{let m=i(u);return m===null?null:m/u.calls},l=U(o),c=t[`${o}_us`],p=`as a share of the self ${o} time total.`;return[X([`${o}_self_us_per_step`,`Self ${o}`,Kp[o]],u=>oe(s(u),e.length)),ve([`${o}_self_percent`,`Self ${o} %`,`Self time ${p}`],s,c),X([`${o}_us_per_step`,`${l} total`,`${l} time per step, with the calls inside it. A call inside another of the same name counts twice.`],u=>oe(i(u),e.length)),ve([`${o}_percent`,`${l} %`,`Total time ${p}`],i,c),X([`${o}_us_per_call`,`${l}/call`,`Total ${o} time of an average call.`],a)]}var Hp=["operator"];function Fa({context:e}){let{choices:t,update:o,clock:n,tree:s}=e,i=t.kinds.length?t.kinds:Hp,a=F(e,"ops",{group_by:t.groupBy,kinds:i.join()}),{data:l}=a,c=N(()=>l?Aa(l):[],[l]),p=me(e,l?.operators,c,`${n}_self_us_per_step`,u=>`${u.name} ${u.short_name} ${ur(u)??""}`);return r(k,{children:[r("div",{class:"toolbar spaced",children:[r(pe,{text:t.filter,onInput:u=>o({filter:u})}),!M&&r(k,{children:[r("span",{class:"hint",children:"Group by"}),r(ke,{label:"Group by",options:cr,isOn:u=>u===t.groupBy,onChoose:u=>o({groupBy:u})}),r(Zo,{chosen:i,hasDevice:s.total.device_us!==null,onChoose:u=>o({kinds:u})})]}),r("span",{class:"spacer"}),r(ue,{name:"operators",request:a,csv:()=>ce(p.rows,c,l&&Oa(l))})]}),r(I,{request:a,children:({group_by:u,total:m,steps:f,notes:d})=>r(k,{children:[r($,{notes:d,isAboutDevice:i.some(Ne)}),r(ne,{label:"Operators",...p,details:h=>r(k,{children:[h.module?r(_e,{name:h.module}):r("code",{children:b(ur(h)??"")}),r("div",{class:"links",style:M?{display:"none"}:{},children:[cr.filter(([g])=>g!==t.groupBy&&g!=="name").map(([g,w])=>r(D,{target:{view:"ops",name:h.name,groupBy:g},children:["Split by ",w.toLowerCase()]},g)),h.kind!=="module"&&r(sr,{name:h.name,kind:h.kind,example:u==="name"?void 0:h.example})]})]})}),r("footer",{class:"totals",children:[r("span",{children:["Self host time total ",r("b",{children:gt(m.host_us,f.length)})]}),m.device_us!==null&&r("span",{children:["Self device time total ",r("b",{children:gt(m.device_us,f.length)})]}),r("span",{children:xe(f.length)})]})]})})]})}var Ia={title:"Operators",Component:Fa,needsTimes:!0,lacksCriticalTime:!0,isAlwaysAsRecorded:!0,keys:[...Ce,...Re]};var zp=8;function pr({label:e,steps:t,outliers:o}){let{update:n}=ye(),s=t.length<=zp,i=t.reduce((a,l)=>Math.max(a,l.us),0);return r("div",{class:s?"bars rows":"bars",role:"group","aria-label":e,children:t.map(({number:a,parts:l,us:c})=>r("button",{type:"button",disabled:M,class:o.includes(a)?"outlier":"","aria-label":s?void 0:`Step ${a}: ${R(c)}`,title:[`Step ${a}: ${R(c)}.${M?"":" Click to see only this step."}`,...l.map(p=>`${p.label}: ${R(p.us)}`)].join(`
`),onClick:()=>n({steps:String(a)}),children:[s&&r("span",{children:["Step ",a]}),r("span",{class:"stack",style:{"--share":c/(i||1)},children:l.map(p=>r("span",{class:p.colour,style:{flex:1e3*p.us/c}},p.label))}),s&&r(ee,{amount:Q(c)})]},a))})}var mr=ys.filter(e=>e!=="before_recording");function wn(e,t,o){return e.per_step.map(n=>xn(n.step,o.map(s=>yn(s,n[`${t}_us`]?.[s]??0))))}function xn(e,t){let o=t.filter(({us:n})=>n);return{number:e,parts:o,us:o.reduce((n,{us:s})=>n+s,0)}}function yn(e,t){return{label:e.replace("_"," "),colour:e,us:t}}function Wt({per_step:e},t,o){return e.reduce((n,s)=>n+(s[`${t}_us`]?.[o]??0),0)/e.length}function dr({overview:e,clock:t,selected:o}){let n=o?.key===At,s=(n?e.spread:e.own_spread)[t];if(!s)return null;let i=n?["before_recording"]:mr,a=wn(e,t,i),l=n?[]:wn(e,t,["before_recording"]).filter(u=>u.us),c=u=>Wt(e,t,u),p=i.map(u=>yn(u,c(u)));return r("div",{class:"step-bars",children:[r(pr,{label:`${t} time of each step`,outliers:s.outliers,steps:a}),a.length>1&&r("p",{class:"hint",children:["Median ",r("b",{children:R(s.median_us)}),", from ",R(s.min_us)," to"," ",R(s.max_us),"."," ",s.outliers.length>0?r("span",{class:"warning",children:["Outliers: step ",s.outliers.join(", "),"."]}):a.length>2&&"No outliers."]}),r(Oe,{segments:p}),l.length>0&&r("p",{class:"hint",children:["Not in the step: ",r("b",{children:R(c("before_recording"))})," per step, launched before recording. It ran in ",Eo(l.map(u=>u.number)),"."]})]})}function $a({context:{tree:e},verdict:t,aside:o}){let n=N(()=>It(e,t.place),[e,t]);return r("p",{class:"verdict",children:[r("span",{children:[t.before,r(D,{target:n,children:b(t.place_name)}),t.after]})," ",o&&r("small",{class:"hint",children:o})]})}function fr({context:e,verdict:t,notes:o}){if(!t)return r($,{notes:o});let n=t.caveat?void 0:o.find(s=>s.code==="recording_cost");return r(k,{children:[r($a,{context:e,verdict:t,aside:t.caveat??n?.message}),r($,{notes:o.filter(s=>s!==n)})]})}function Va(e,t){let{gain_us:o,cost_us:n,recurs:s}=e;if(o===0)return"this fix alone gains nothing";if(o!==null){let i=vn(o,e,t);return e.is_at_roof?`a fix gains ${i} at the roof`:`a fix gains at most ${i}`}return n===null?null:`costs ${s?"up to ":""}${vn(n,e,t)}`}function Ua(e,t,o){let n=vn(e.together_us,t,o);return`Overlaps with \u201C${b(e.title)}\u201D: both fixes together gain ${n}.`}function vn(e,{recurs:t},o){return t?`${R(e/o)} per step`:R(e)}function Ba({finding:e,steps:t,context:o}){let{example_us:n,leave_out_steps:s,place:i}=e,a=Va(e,t.length),l=t.filter(c=>!s.includes(c));return r("li",{class:"finding",children:[r("header",{children:[r("h3",{children:b(e.title)}),a&&r("strong",{children:a})]}),r("p",{children:b(e.evidence)}),r("p",{class:"hint",children:e.advice}),e.overlaps.map(c=>r("p",{class:"overlap hint",children:Ua(c,e,t.length)},c.code)),r("footer",{children:[s.length>0&&!M&&r(L,{label:`Leave out step ${lt(s)}`,onClick:()=>o.update({steps:lt(l)})}),n&&!M&&r(L,{label:"Show in the timeline",onClick:()=>o.show({view:"timeline",span:n})}),i&&r(D,{target:It(o.tree,i),children:b($t(i))})]})]})}function Da({leads:e,steps:t}){return e.length?r("div",{class:"leads",children:[r("p",{children:["These rows have the most to gain per step, if their own work"," ",e[0].is_at_roof?"ran at the roof":"were free",":"]}),r("ol",{children:e.map(({name:o,rows:n,gain_us:s})=>{let i=n[0];return r("li",{children:[n.length>1&&`${b(o)} \xD7${n.length}, such as `,r(D,{target:{view:"tree",row:i,clock:"critical"},children:b($t({row:i,part:[]}))}),": at most ",r("b",{children:R(s/t)}),n.length>1&&" together"]},i)})})]}):null}function Wa({request:e,context:t}){let{selected:o,choices:n,update:s}=t,i=!M&&!!(o||n.phase);return r("section",{"aria-label":"Findings",children:[r("h2",{children:"Findings"}),i&&r("p",{class:"hint",children:["These are only about the selection."," ",r("button",{type:"button",class:"link",onClick:()=>s({selected:"",phase:null}),children:"Show all findings"})]}),r(I,{request:e,children:({findings:a,leads:l,steps:c,notes:p,verdict:u})=>r(k,{children:[!a.length&&r("p",{class:"hint",children:["None of the known problems was found",i&&" in it",".",u&&!i&&` The ${n.rangeName?"range":"step"} is bound by ${u.bound_by} (${u.percent.toFixed(0)}% of it).`]}),r(Da,{leads:l,steps:c.length}),r("ul",{children:a.map(m=>r(Ba,{finding:m,steps:c,context:t},m.code))}),r($,{notes:p.filter(m=>m.code==="partial_findings")})]})})]})}var kn={host:"host",compute:"kernels",communication:"communication",copy:"copies",gap:"gaps between kernels",unexplained:"unexplained"};function fo(e){return yt.map(t=>({label:kn[t],colour:t,us:e(`${t}_us`)}))}function Ka({overview:e,isWholeStep:t}){let{per_step:o,critical:n}=e,s=o.map(a=>xn(a.step,fo(l=>a.critical?.[l]??0))),i=o.reduce((a,l)=>a+(l.earlier_wait_us??0),0)/o.length;return r("div",{class:"step-bars",children:[r(pr,{label:"causes of each step",steps:s,outliers:e.own_spread.critical?.outliers??[]}),r(Oe,{segments:fo(a=>(n?.[a]??0)/o.length)}),t&&i>0&&r("p",{class:"hint",children:["Left out: ",r("b",{children:R(i)})," per step of waiting for work launched before recording."]})]})}function Ha({context:e}){let{selected:t,choices:o}=e,n=o.rangeName?"the range in each step":"each step",s=Mo.filter(l=>l!=="critical"||l===e.clock),i=F(e,"overview"),a=F(e,"findings",Qe(e.choices));return r(I,{request:i,children:l=>r("div",{class:"overview",role:"region","aria-label":"Overview",tabIndex:0,children:[r(fr,{context:e,verdict:l.verdict,notes:l.notes}),r("div",{class:"columns",children:[r("div",{children:[l.critical&&r("section",{"aria-label":"Critical time by cause",children:[r("h2",{children:[t||o.phase?"How the selection holds":"What holds"," each step up",o.rangeName&&", in the range"]}),r(Ka,{overview:l,isWholeStep:!t&&!o.phase&&!o.rangeName})]}),s.filter(c=>l.spread[c]).map(c=>r("section",{children:[r("h2",{children:[U(c)," time of ",n]}),r(dr,{overview:l,clock:c,selected:t})]},c)),l.device&&r(Gp,{device:l.device,steps:l.steps.length,hasEarlierWork:l.per_step.some(c=>c.device_us?.before_recording)})]}),r("div",{children:[r(Wa,{request:a,context:e}),r(qp,{environment:l.environment})]})]})]})})}function Gp({device:e,steps:t,hasEarlierWork:o}){let n=[{label:"computing",colour:"compute",us:e.compute_us},{label:"exposed communication",colour:"communication",us:e.exposed_communication_us},{label:"exposed copies",colour:"copy",us:e.exposed_copy_us},{label:"idle while data loads",colour:"data",us:e.idle_loading_data_us},{label:"otherwise idle",colour:"idle",us:e.idle_us-e.idle_loading_data_us}].map(i=>({...i,us:i.us/t})),s=i=>`${R(i/t)} (${q(i,e.elapsed_us)})`;return r("section",{"aria-label":"The whole device",children:[r("h2",{children:"The whole device, per step"}),r("p",{children:["Busy ",s(e.busy_us)," and idle ",s(e.idle_us)," of"," ",R(e.elapsed_us/t),"."]}),r(Ze,{segments:n,wholeUs:e.elapsed_us/t}),r(Oe,{segments:n}),r("p",{class:"hint",children:["Exposed means that nothing computed at the same time.",o&&" Work launched before recording counts here."]})]})}function qp({environment:e}){let{devices:t,options:o,rank:n,world_size:s}=e,i=[...new Set(t)].map(a=>`${t.filter(l=>l===a).length} \xD7 ${b(a)||"unnamed"}`);return r("section",{children:[r("h2",{children:"Recording"}),r("dl",{class:"figures",children:[r("dt",{children:"Devices"}),r("dd",{children:i.join(", ")||"none listed"}),r("dt",{children:"Options"}),r("dd",{children:o.join(", ")||"none listed"}),n!==null&&r(k,{children:[r("dt",{children:"Rank"}),r("dd",{children:s===null?n:`${n} of ${s}`})]})]})]})}var za={title:"Overview",Component:Ha,needsTimes:!0,keys:[]};function Ga(e,t){let o=e.flatMap(({self_us:i,median_us:a},l)=>{let c=new Map;return i.forEach((p,u)=>{let m=u-u%t,f=c.get(m);p!==null&&(!f||Math.abs(p-a)>Math.abs(f.heat))&&c.set(m,{row:l,firstRank:m,shownRank:u,us:p,heat:p-a})}),[...c.values()]}),n=.25*Math.max(...e.map(i=>i.median_us)),s=o.reduce((i,a)=>Math.max(i,Math.abs(a.heat)),n)||1;return o.map(i=>({...i,heat:i.heat/s}))}function qa(e){return e.reduce((t,o,n)=>(o??-1)>(e[t]??-1)?n:t,0)}var Tn=20,ja=20,jp=5,Xp=130,Xa=56,Yp=10;function Ya({ranks:e,context:t}){let[o,n]=A(0),[s,i]=A(!1),a=N(()=>e.heat_map.slice(0,s?void 0:Yp),[e,s]),[l,c]=[e.ranks.length,e.steps.length],p=Math.min(o/l,Xp),u=Math.ceil(jp/(p||1)),m=N(()=>Ga(a,u).map(h=>({item:h,left:h.firstRank*p,right:Math.min(h.firstRank+u,l)*p,top:ja+h.row*Tn,label:p>Xa?R(h.us/c):"",colour:h.heat>0?"hot":"forward",strength:.06+.7*Math.abs(h.heat)})),[a,p]),f=(h,g)=>({view:"tree",row:h,recording:e.ranks[g].recording,clock:e.clock,phase:null}),d=({pen:h,colour:g})=>{let w=2**Math.max(Math.ceil(Math.log2(Xa/(p||1))),0);h.fillStyle=g("muted");for(let C=0;C<l;C+=w){let{rank:_}=e.ranks[C];h.fillText(C===0?`Rank ${_}`:String(_),C*p+4,10)}};return r("section",{"aria-label":"Heat map",children:[r("h2",{children:["Self ",e.clock," time by rank"," ",r("span",{class:"hint",children:["red is above the row's median and blue below; click a cell to open it",u>1&&`; a cell shows the furthest of ${u} ranks`]})]}),r("div",{class:"heat-map",style:{"--row":`${Tn}px`,"--ruler":`${ja}px`},children:[r("ol",{children:a.map(({module:h,key:g,self_us:w})=>r("li",{title:b(h),children:r("bdi",{children:r(D,{target:f(g,qa(w)),children:b(h)})})},g))}),r(Ve,{label:"Heat map of modules by ranks. The rows that differ most come first.",boxes:m,boxHeight:Tn,fullHeight:0,onWidth:n,decorate:d,tooltip:({row:h,shownRank:g,us:w})=>r(k,{children:[r("b",{children:["Rank ",e.ranks[g].rank,": ",R(w/c)," per step"]}),Be((w-a[h].median_us)/c)," from the median"]}),onPick:h=>h&&t.show(f(a[h.row].key,h.shownRank))})]}),a.length<e.heat_map.length&&r("button",{type:"button",class:"link more",onClick:()=>i(!0),children:"Show more modules"})]})}var Jp=[["step_us","Step","Until its device work has ended, without the wait for earlier work."],["compute_us","Compute","Time in which it computed."],["communication_us","Communication","The sum of its collectives' times."],["overlap_us","Overlap","Time in which it communicated and computed at once."],["waiting_us","Waiting","Time in which it waited for a later rank or another stage."]],Zp=["bubble_us","Bubble","The part of waiting in which this stage of the pipeline was idle for another."],Qp=[["mean_us","Mean","Of one call on one rank."],["min_us","Min","The nearest to the transfer alone."],["max_us","Max","With the longest wait."],["transfer_us","Transfer","Without any waiting: the mean of each call's shortest time."]];function Ja({context:e}){let t=e.selected?.kind==="module"?e.selected:void 0,o=e.clock==="host"?e.clock:void 0,n=F({...e,selected:t},"ranks",{clock:o},e.listing.recordings);return r(I,{request:n,children:s=>r(em,{ranks:s,context:e})})}function em({ranks:e,context:t}){let{choices:o,show:n}=t,{straggler:s}=e,i=e.steps.length,a=N(()=>e.ranks.map(h=>({...h,name:`Rank ${h.rank}`,short_name:`Rank ${h.rank}`})),[e]),l=[te("Rank"),re(["worker","Worker","The start of its files' names."],h=>h.worker),...[...Jp,...e.bubble_us===null?[]:[Zp]].map(h=>X(h,g=>oe(g[h[0]],i)))],c=me(t,a,l,s?"-waiting_us":"name",()=>""),p=N(()=>e.collectives.map(h=>({...h,name:h.kind,short_name:h.kind})),[e]),u=[te("Collective"),we(["bytes","Size","What a rank puts in. gloo needs record_shapes=True."],h=>h.bytes),Je(i),...Qp.map(h=>X(h,g=>g[h[0]])),Ws(["bus_gbps","Bus GB/s","In the transfer, as nccl-tests counts it. It needs all ranks."],h=>h.bus_gbps)],m=({recording:h},g)=>n({view:"tree",row:o.selected,recording:h,...g}),f=s??e.difference,d=e.ranks.find(h=>h.rank===f?.rank);return r("div",{class:"ranks",role:"region","aria-label":"Ranks",tabIndex:0,children:[r("section",{class:"headline","aria-label":"Straggler",children:[r("h2",{children:b(e.verdict)}),d&&r("p",{class:"hint",children:["A rank that waits long is not the slow one: it waits for another."," ",r(L,{label:`Open rank ${d.rank}`,onClick:()=>m(d,f?.place)})]})]}),r($,{notes:e.notes}),e.ranks.length>1&&e.heat_map.length>0&&r(Ya,{ranks:e,context:t}),r("h2",{children:["Ranks ",r("span",{class:"hint",children:xe(i)})]}),r(ne,{label:"Ranks",...c,details:h=>r(L,{label:"Open its tree",onClick:()=>m(h)})}),p.length>0&&r(k,{children:[r("h2",{children:"Collectives"}),r(ne,{label:"Collectives",rows:p,columns:u,details:()=>null})]})]})}var Za={title:"Ranks",Component:Ja,ignoresPhase:!0,lacksCriticalTime:!0,isAlwaysAsRecorded:!0,keys:[]};var tm={peakTflops:["Peak TFLOP/s","The device's peak for your data type, in place of its known ones"],peakGbps:["Peak GB/s","The bandwidth of the device's memory, in place of its known one"]};function ho({peak:e,choices:t,update:o}){let[n,s]=tm[e];return r("label",{class:"pager hint",title:s,children:[n,r(Ft,{min:0,step:"any",value:t[e],onCommit:i=>o({[e]:Qt(i)})})]})}var Qa=44;function gr({name:e,rows:t}){let o=e.length>Qa?`\u2026${e.slice(1-Qa)}`:e;return t.length>1?`${o} \xD7${t.length}`:o}function hr({least_us:e,assumed_us:t,time_us:o}){return so(100*e/o,100*t/o)}function el(e){let t=(o,n,s)=>X([`${o}_per_step`,n,s],i=>i[o]/e);return[te("Layer"),re(["class","Class","The class of these modules."],o=>o.class),t("headroom_us","Headroom","The critical time that it would save at its roof."),t("critical_us","Critical","How long it holds the step up."),t("time_us","Time","On the device, or without one on the host."),t("least_us","Least","Its least time. An operator without a formula counts as measured."),{id:"roof_percent",title:"Of roof",definition:"Its least time as a share of its time.",value:o=>hr(o).percent,show:o=>tt(hr(o))},re(["bound","Bound","What limits most of its least time."],o=>o.bound),we(["bytes_per_step","Bytes","Read and written by its operators with a formula."],o=>o.bytes/e)]}var om=e=>e<1?String(e):Yt(e).replace(/\.0+/,"");function tl(e,t){let o=e.filter(u=>u.flops).map(u=>rl(u,u.flops/u.bytes,1e6*u.flops/u.formula_us)),n=1e9*t.gbps,s=rm(e,t),i=s.map(([,u])=>u/n),a=br("FLOPs per byte",[...o.map(({at:u})=>u[0]),...i]),l=[...o.map(({at:u})=>u[1]),...s.map(([,u])=>u)],c=br("FLOP/s",[...l,n*10**a.from]),p=s.map(([u,m])=>({label:u,corners:[[10**a.from,n*10**a.from],[m/n,m],[10**a.to,m]]}));return{title:"Layers with products",x:a,y:c,dots:o,roofs:p}}function ol(e,t,o){let n=e.filter(p=>!p.flops).map(p=>rl(p,p.bytes/o,1e6*p.bytes/p.formula_us)),s=1e9*t.gbps,i=br("Bytes per step",n.map(({at:p})=>p[0])),a=br("Bytes/s",[...n.map(({at:p})=>p[1]),s]),l=[i.from,i.to].map(p=>[10**p,s]),c=[{label:`${t.gbps} GB/s`,corners:l}];return{title:"Layers that only move memory",x:i,y:a,dots:n,roofs:c}}function rl(e,...t){return{layer:e,at:t}}function rm(e,{tflops:t}){let o="any"in t?[""]:[...new Set(e.flatMap(s=>s.number_types))],n=s=>t[s||"any"];return[...new Set(o.map(n))].map(s=>[`${s} TFLOP/s ${o.filter(i=>n(i)===s).join(", ")}`,1e12*s])}function br(e,t){let o=t.map(Math.log10),n=o.reduce((i,a)=>Math.min(i,a),1/0),s=o.reduce((i,a)=>Math.max(i,a),-1/0);return{title:e,from:Math.floor(n-.15),to:Math.ceil(s+.15),text:om}}function _r({from:e,to:t},o){return(Math.log10(o)-e)/(t-e)}function Cn({from:e,to:t}){let o=Math.ceil((t-e)/5),n=Math.floor((t-e)/o)+1;return Array.from({length:n},(s,i)=>+`1e${e+i*o}`)}var Rn=290,Ge={left:56,right:16,top:22,bottom:38},[nm,sm]=[3,18],im=500,am=3,lm=14;function nl({plot:e,mostCriticalUs:t,steps:o}){let{show:n}=ye(),[s,i]=Tt(),[a,l]=[i-Ge.right,Rn-Ge.bottom],c=h=>Ge.left+_r(e.x,h)*(a-Ge.left),p=h=>l-_r(e.y,h)*(l-Ge.top),u=({critical_us:h})=>Math.max(sm*Math.sqrt(h/(t||1)),nm),m=[...e.dots].sort((h,g)=>g.layer.critical_us-h.layer.critical_us).slice(0,im),f=[];for(let h of m.slice(0,am))f.every(({at:g})=>Math.abs(p(g[1])-p(h.at[1]))>=lm)&&f.push(h);let d=([h,g])=>`${c(h)},${p(g)}`;return r("figure",{ref:s,class:"roof-plot",children:[r("figcaption",{children:e.title}),i>0&&r("svg",{width:i,height:Rn,role:"img","aria-label":e.title,children:[Cn(e.x).map(h=>r("g",{class:"tick",children:[r("line",{x1:c(h),x2:c(h),y1:Ge.top,y2:l}),r("text",{x:c(h),y:l+15,"text-anchor":"middle",children:e.x.text(h)})]},h)),Cn(e.y).map(h=>r("g",{class:"tick",children:[r("line",{x1:Ge.left,x2:a,y1:p(h),y2:p(h)}),r("text",{x:Ge.left-6,y:p(h)+4,"text-anchor":"end",children:e.y.text(h)})]},h)),r("text",{x:(Ge.left+a)/2,y:Rn-4,"text-anchor":"middle",children:e.x.title}),r("text",{x:0,y:10,children:e.y.title}),e.roofs.map(({label:h,corners:g})=>r("g",{class:"roof",children:[r("polyline",{points:g.map(d).join(" ")}),r("text",{x:a,y:p(g.at(-1)[1])-5,"text-anchor":"end",children:b(h)})]},h)),m.map(({layer:h,at:[g,w]})=>r("circle",{class:h.bound,cx:c(g),cy:p(w),r:u(h),onClick:()=>n({view:"tree",row:h.rows[0]}),children:r("title",{children:`${b(gr(h))}
${tt(hr(h))} of its roof, ${R(h.critical_us/o)} critical
Click to show it in the tree`})},h.rows[0])),f.map(({layer:h,at:[g,w]})=>{let C=_r(e.x,g)>.5?-1:1;return r("text",{class:"name",x:c(g)+C*(u(h)+4),y:p(w)+4,"text-anchor":C<0?"end":"start",children:b(h.name.split(".").at(-1))},h.rows[0])})]})]})}var cm=12;function sl({context:e}){let{choices:t,update:o,tree:n}=e,s=F(e,"roofline",Qe(t)),{data:i}=s,a=N(()=>i?.layers.map(p=>({...p,short_name:gr(p)})),[i]),l=N(()=>el(i?.steps.length??1),[i]),c=me(e,a,l,"headroom_us_per_step",p=>p.name);return r(k,{children:[r("div",{class:"toolbar spaced",children:[n.total.mfu_percent!==null&&r("span",{title:"The step's FLOPs without recomputation, as a share of what the peak allows",children:["MFU ",r("b",{children:q(n.total.mfu_percent,100)})]}),n.roof&&r("span",{class:"hint",children:b(n.roof.device??"")}),r("span",{class:"spacer"}),n.roof&&r(ho,{peak:"peakTflops",choices:t,update:o}),n.roof&&r(ho,{peak:"peakGbps",choices:t,update:o}),r(ue,{name:"roofline",request:s,csv:()=>ce(c.rows,l)})]}),r(I,{request:s,children:p=>p.layers.length?r("div",{class:"roofline",children:[r(um,{roofline:p}),r(ne,{label:"Layers",...c,details:u=>r("div",{class:"links",children:u.rows.slice(0,cm).map(m=>r(D,{target:{view:"tree",row:m},children:b($t({row:m,part:[]}))},m))})}),r("footer",{class:"totals",children:[r("span",{children:"Each layer's own work, without the modules inside it"}),r("span",{children:xe(p.steps.length)})]})]}):r("div",{class:"notice",children:[r("h2",{children:"No roofline"}),r("p",{children:[b(U(p.missing??"no operator here has a least time")),"."]})]})})]})}function um({roofline:{layers:e,roof:t,steps:o}}){let n=[tl(e,t),ol(e,t,o.length)],s=e.reduce((i,a)=>Math.max(i,a.critical_us),0);return r("section",{"aria-label":"Plots",children:[r("div",{class:"roof-plots",children:n.filter(i=>i.dots.length).map(i=>r(nl,{plot:i,mostCriticalUs:s,steps:o.length},i.title))}),r("p",{class:"hint",children:["A dot's area is its critical time, so a large dot far below the roof has the most to gain. It is bound by ",r("span",{class:"key compute",children:"compute"})," or by"," ",r("span",{class:"key memory",children:"memory"}),"."]})]})}var il={title:"Roofline",Component:sl,needsTimes:!0,keys:Ce};function wr(e,t){let o={headings:[],lanes:[],height:38};for(let[n,{label:s,module_lanes:i,call_lanes:a}]of e.entries()){let l=t.has(n);o.headings.push({label:s,top:o.height,isClosed:l}),o.height+=24;for(let c=0;c<i+a;c++){let p=!l||c===i;c&&c===i&&!l&&(o.height+=4),o.lanes.push({track:n,top:o.height,isModules:c<i,isShown:p}),l||(o.height+=17)}l&&(o.height+=17),o.height+=4}return o}function go({headings:e},t){return e.map((o,n)=>{let s=(e[n+1]?.top??1/0)-20;return{...o,top:Math.min(Math.max(o.top,t+38),s)}})}function xr(e,t,o){if(t<o+38)return;let n=go(e,o).findIndex(s=>s.top<=t&&t<s.top+20);return n<0?void 0:n}var Sn=8,yr={data:{label:"data loading",colour:"data"},forward:{label:"forward",colour:"forward"},recompute:{label:"recompute",colour:"recompute"},backward:{label:"backward",colour:"backward"},optimizer:{label:"optimizer",colour:"optimizer"},communication:{label:"communication",colour:"communication"},other:{label:"other",colour:"outside"},before_recording:{label:"launched before recording",colour:"outside"},waiting:{label:"waiting",colour:"communication"},transfer:{label:"transfer",colour:"communication"}};function al({tracks:e,lanes:t}){let o=e.map(({rank:n,path_percent:s})=>({label:s>=.5?`Rank ${n} \xB7 ${s.toFixed(0)}% of the path`:`Rank ${n}`,module_lanes:0,call_lanes:t.length}));return wr(o,new Set)}function ll({headings:e},t,o){let n=i=>Math.floor(e.filter(a=>a.top<=i).length/Sn),s=Math.max(n(t)-1,0);return{first_track:s*Sn,tracks:(n(t+o)+1-s)*Sn}}function cl({in_sight:e,lanes:t,tracks:o},n,[s,i],a){let l=c=>(c-s)/(i-s)*a;return e.flatMap(({track:c,boxes:p})=>p.flatMap(u=>{let m=n.lanes[c*t.length+t.indexOf(u.lane)];if(!m||u.end_us<s||u.start_us>i)return[];let{label:f,colour:d}=yr[u.kind];return{item:{...u,rank:o[c].rank},left:l(u.start_us),right:l(u.end_us),top:m.top,label:u.lane==="communication"?f:u.name??f,colour:d,strength:u.kind==="waiting"?.16:u.kind==="transfer"?.8:.5}}))}var pm=6,mm=8,dm=56;function ul(e,t,o,n,s){Pn(e,t,n),Ln(e,o,!0),s&&fm(e,o,n,s),En(e,t,n)}function vr({pen:e,colour:t,width:o},n=[0,1]){let s=c=>(c-n[0])/(n[1]-n[0])*o;return{xOf:s,fill:(c,p,u,m,f)=>{e.fillStyle=t(c),e.fillRect(Math.round(p),u,m,f)},write:(c,p,u,m)=>{e.fillStyle=t(c),e.fillText(p,u,m)},inSight:({windows:c})=>c.map(p=>({...p,left:s(p.start_us),right:s(p.end_us)})).filter(({left:p,right:u})=>u>0&&p<o&&u-p>mm)}}function Pn(e,t,o){let{fill:n,inSight:s}=vr(e,o);for(let{left:i}of s(t))n("border",i,0,1,e.height)}function Ln(e,t,o){let{pen:n,width:s,scrollTop:i}=e,{fill:a,write:l}=vr(e);for(let{label:c,top:p,isClosed:u}of go(t,i))a("line",0,p-i,s,1),a("surface",0,p-i+1,s,20),l(o?"text":"accent",b(c),24,p-i+12),o&&n.fill(new Path2D(`M11 ${p-i+8}${u?"l5 3.5l-5 3.5z":"h7l-3.5 6z"}`))}function fm(e,t,o,n){let{pen:s,colour:i,scrollTop:a}=e,{xOf:l}=vr(e,o),c=m=>Math.min(Math.max(l(m),-1e5),1e5),p=({lane:m,start_us:f,end_us:d})=>{if(!t.lanes[m]?.isShown)return;let[h,g]=[c(f),c(d)],w=Math.max(g-h,pm);s.strokeStyle=i("text"),s.lineWidth=2,s.strokeRect((h+g-w)/2,t.lanes[m].top-a,w,16)},u=(m,f)=>{let[d,h]=[t.lanes[m.lane],t.lanes[f.lane]];if(!d||!h)return;let[g,w]=[c(m.start_us),d.top+17-a],[C,_]=[c(f.start_us),h.top-a];s.strokeStyle=s.fillStyle=i("text"),s.lineWidth=1,s.stroke(new Path2D(`M${g} ${w}C${g} ${w+40} ${C} ${_-40} ${C} ${_}`)),s.fill(new Path2D(`M${C} ${_}l-4 -7h8z`))};p(n.itself),n.launch&&u(n.launch,n.itself);for(let m of n.launched)u(n.itself,m)}function En(e,t,o){let{width:n}=e,{xOf:s,fill:i,write:a,inSight:l}=vr(e,o);i("background",0,0,n,38),i("line",0,38,n,1);for(let{us:c,label:p}of Ko(o,n))i("border",s(c),3,1,13),a("muted",p,s(c)+5,10);for(let{number:c,left:p,right:u}of l(t)){let[m,f]=[Math.max(p,0),Math.min(u,n)];i(t.steps.includes(c)?"selected":"surface",m+1,20,f-m-1,16),f-m>dm&&a("text",`Step ${c}`,m+6,28.5)}}var kr=4,Nn=18,pl=8,ml=20,hm=.74,gm=.14,bm=.55;function Tr(e,t,[o,n],{width:s,height:i,scrollTop:a}){let l=p=>Math.min(Math.max((p-o)/(n-o)*s,-2),s+2),c=go(t,a);return e.track.flatMap((p,u)=>{let[m,f]=[e.start_us[u],e.end_us[u]];if(f<=o||m>=n)return[];let d=t.headings[p]?.top??0,h=p<0?0:t.headings[p+1]?.top??t.height,g=(c[p]?.top??0)+20-a;return{cause:yt[e.cause[u]],left:l(m),right:l(f),label:t.headings[p]?.label??"",top:d-a,bottom:h-a,lineTop:Math.min(Math.max(g,39),i-kr)}})}function _m(e,t){let o=n=>{let s=new Map;for(let{label:i,left:a,right:l}of e.filter(c=>c.label&&n(c)))s.set(i,(s.get(i)??0)+l-a);return[...s].sort((i,a)=>a[1]-i[1])[0]?.[0]};return{above:o(n=>n.bottom<=58),below:o(n=>n.top+20>=t)}}function dl({pen:e,colour:t,width:o,height:n},s){let i=new Path2D(`M0 0H${o}V${n}H0z`);e.globalAlpha=gm;for(let{cause:a,left:l,right:c,top:p,bottom:u}of s)i.rect(l,p,c-l,u-p),e.fillStyle=t(a),e.fillRect(l,p,c-l,u-p);e.globalAlpha=hm,e.fillStyle=t("background"),e.fill(i,"evenodd"),e.globalAlpha=1}function Cr({pen:e,colour:t},o){o.forEach(({cause:n,left:s,right:i,lineTop:a},l)=>{let c=o[l-1];e.fillStyle=t(n),e.fillRect(s,a,Math.max(i-s,1),kr),!(!c||s-c.right>1)&&(e.globalAlpha=bm,e.fillRect(s,c.lineTop,1,a-c.lineTop),e.globalAlpha=1)})}function Rr({pen:e,colour:t,width:o,height:n},s){let i=(c,p)=>{let u=e.measureText(c).width+2*pl;e.fillStyle=t("text"),e.fillRect(o-u-ml,p,u,Nn),e.fillStyle=t("background"),e.fillText(c,o-u-ml+pl,p+Nn/2+1)},{above:a,below:l}=_m(s,n);a&&i(`\u2191 Scroll to the path on ${b(a)}`,39+kr),l&&i(`\u2193 Scroll to the path on ${b(l)}`,n-kr-Nn)}var wm=120,fl=.015;function hl({context:e}){let t={...e,selected:void 0},o=F(t,"job_timeline",{tracks:0,pixels:1});return r(I,{request:o,children:n=>r(xm,{layout:n,context:t})})}function xm({layout:e,context:t}){let{choices:o,update:n}=t,s=N(()=>al(e),[e]),i=he(e.whole_us,fl),a=N(()=>Lt(o.range??he(e.steps_us,fl),i),[o.range,e]),[l,c]=A(0),{show:p,zoom:u,pan:m}=Bt(a,i,x=>n({range:x})),f=Ut(a,wm),[d,h]=he(f,.5),g=ll(s,o.scrollPx??0,window.innerHeight),w={from_us:d,to_us:h,pixels:Math.ceil(2*l),...g},C=F(t,"job_timeline",l?w:null),{data:_}=C,y=N(()=>_?cl(_,s,a,l):[],[_,s,a,l]),T=Xe(x=>{Pn(x,e,a),Ln(x,s,!1),En(x,e,a);let E=_?Tr(_.path,s,a,x):[];Cr(x,E),Rr(x,E)},[_,s,a]),v=(x,E)=>{let S=_?.in_sight.find(O=>O.track===x)?.own_offset_us,P=E&&S!==void 0?[E[0]+S,E[1]+S]:null;n({recording:e.tracks[x].recording,job:!1,range:P,scrollPx:null})};return r(k,{children:[r("div",{class:"toolbar spaced timeline-tools",children:[r("select",{"aria-label":"Open a rank's own timeline",onChange:x=>v(x.currentTarget.selectedIndex-1,o.range),children:[r("option",{children:"Open a rank\u2026"}),e.tracks.map(({rank:x})=>r("option",{children:["Rank ",x]},x))]}),r(L,{label:"Zoom in",shortcut:"+",onClick:()=>u(.5)}),r(L,{label:"Zoom out",shortcut:"-",onClick:()=>u(2)}),r(L,{label:"Fit the steps",shortcut:"0",onClick:()=>n({range:null})}),r("span",{class:"hint spacer",children:[R(a[1]-a[0])," in sight"]}),r(be,{request:C})]}),r($,{notes:e.notes}),r("p",{class:"hint all-ranks-hint",children:["The lanes are ",e.lanes.slice(0,-1).join(", ")," and communication, aligned by the ends of collectives. The line is the job's critical path. Click a rank for its own timeline."]}),r(Ve,{label:"Timeline of all ranks. Left and right arrows pan; plus and minus zoom.",boxes:y,boxHeight:17,fullHeight:s.height,scrollTop:o.scrollPx??void 0,onScroll:x=>n({scrollPx:x}),isBusy:f!==a||C.isLoading||!(_||C.error),onWidth:c,decorate:T,tooltip:({rank:x,lane:E,kind:S,name:P,start_us:O,end_us:j})=>r(k,{children:[r("b",{children:b(P??yr[S].label)}),[R(j-O),P&&yr[S].label,`${E} of rank ${x}`].filter(Boolean).join(" \xB7 ")]}),onPick:(x,E)=>{let S=xr(s,E.top,E.scrollTop);S!==void 0&&v(S,o.range)},onOpen:({start_us:x,end_us:E})=>p(he([x,E],.05)),onDrag:x=>m(-x),onZoom:u})]})}function gl(e,t,[o,n],s){let i=s/(n-o);return e.lane.flatMap((a,l)=>{let c=[e.start_us[l],e.end_us[l]],p=t.lanes[a];if(!p?.isShown||c[1]<o||c[0]>n)return[];let[u,m,f]=[e.count[l],e.call[l],W[e.phase[l]]],[d,h]=e.names[e.name[l]]??["",`${ie(u,"event")}, merged`];return{item:{label:d,name:h,phase:f,range:c,lane:a,call:m,count:u},left:(c[0]-o)*i,right:(c[1]-o)*i,top:p.top,label:d,colour:f??"outside",strength:p.isModules?.66:.4,isFaded:!e.is_selected[l]}})}function bl({isTreeCorrected:e}){return r("ul",{class:"legend path-legend","aria-label":"Causes",children:[r("li",{children:"The line follows what the step waits for:"}),yt.map(t=>r("li",{class:`swatch ${t}`,children:kn[t]},t)),e&&r("li",{children:"This is the recorded path. The tree's, without the profiler's cost, can differ."})]})}function _l({request:e,onFollow:t}){let{data:o,error:n,isLoading:s}=e;return r("div",{class:"picked",role:"status","aria-busy":s,children:n?r(be,{request:e}):o?r(ym,{links:o,onFollow:t}):r("span",{class:"hint",children:"Ctrl+wheel zooms, dragging pans, and a click on a kernel shows its launch."})})}function ym({links:e,onFollow:t}){let{itself:o,launch:n,launched:s}=e,i=[R(o.end_us-o.start_us),e.phase,Ae(e.shapes),n&&`${e.operator?`from ${e.operator},`:"launched"} ${R(Math.max(o.start_us-n.start_us,0))} earlier`,s.length>0&&`launches ${ie(e.launched_count,"device event")}`,o.lane<0&&"nested too deep to be drawn"];return r(k,{children:[o.call>=0&&r("code",{tabIndex:0,children:b(e.name)}),r("span",{children:b(i.filter(Boolean).join(" \xB7 "))}),r(_e,{name:e.module}),n&&r(L,{label:"Go to its launch",shortcut:"l",onClick:()=>t(n)}),s[0]&&r(L,{label:"Go to its kernel",shortcut:"l",onClick:()=>t(s[0])})]})}function wl({context:e,pickedCall:t,onFollow:o}){let{choices:n,update:s,selected:i}=e,a=n.filter.trim(),l=F(e,"matches",a?{search:a,call:t}:null),c=a&&!l.error?l.data:void 0,p=m=>{let f=!l.isLoading&&c?.[m];f&&o(f)},u=n.pick==="first match";return z(()=>{u&&p("next")},[u,l.isLoading]),J({n:()=>p("next"),N:()=>p("previous")}),r(k,{children:[r(pe,{label:"Search the timeline",placeholder:"Search",text:n.filter,onInput:m=>s({filter:m,...m.trim()&&{pick:"first match"}})}),c&&r("div",{class:"matches","aria-busy":l.isLoading,children:[r("span",{role:"status",children:[c.number===null?ie(c.count,"match","matches"):`${c.number.toLocaleString("en")} of ${c.count.toLocaleString("en")}`,!c.count&&(i||n.phase)&&" in the selection"]}),r(L,{label:"Previous",shortcut:"N",disabled:!c.count,onClick:()=>p("previous")}),r(L,{label:"Next",shortcut:"n",disabled:!c.count,onClick:()=>p("next")})]}),r(be,{request:l})]})}var vm=120,xl=.5,yl=.015,km=4;function kl({context:e}){let t=e.job?.is_joined?hl:Tm;return r(t,{context:e})}function Tm({context:e}){let t=F(e,"timeline");return r(I,{request:t,children:o=>r(Cm,{layout:o,context:e})})}function Cm({layout:e,context:t}){let{choices:o,update:n,recording:s}=t,{closedTracks:i,scrollPx:a,showsPath:l}=o,c=N(()=>wr(e.tracks,new Set(i)),[e,i]),p=he(e.whole_us,yl),u=N(()=>Lt(o.range??he(e.steps_us,yl),p),[o.range,e]),[m,f]=A(0),d=Ut(u,vm),[h,g]=he(d,xl),w=Math.ceil(m*(1+2*xl)),C={from_us:h,to_us:g,pixels:w,with_path:l,search:o.filter.trim()},_=F(t,"window",m?C:null),y=l?_.data?.path:null,T=Rm(o.pick),v=F(t,"links",T),x=v.isLoading||v.error?void 0:v.data,E=x&&c.lanes[x.itself.lane];z(()=>{a===null&&E&&!E.isShown&&n({closedTracks:i.filter(H=>H!==E.track)})},[x,a]);let[S,P]=A(""),O=JSON.stringify(o.pick),j=x&&x.itself.end_us>=u[0]&&x.itself.start_us<=u[1],Z=a===null||O!==S&&j,le=H=>{x&&P(O),n({scrollPx:H})},{show:Se,zoom:dt,pan:Dc}=Bt(u,p,H=>n({range:H})),_o=({call:H,lane:de,start_us:qe,end_us:Ue},Nr)=>{let zn=[qe,Ue],zc=(Ue-qe)*m>=km*(u[1]-u[0])&&qe>u[0]&&Ue<u[1];n({pick:vl(H,zn,de),scrollPx:null}),Se(Nr??(zc?u:he(zn,8)))},Bn=e.tracks.map((H,de)=>de),Wc=(H,de)=>{let qe=xr(c,de.top,de.scrollTop);if(qe!==void 0)n({closedTracks:Ot(Bn,i,qe)});else if(H&&H.count>1)Se(he(H.range,.2));else{let Ue=H?vl(H.call,H.range,H.lane):null;P(JSON.stringify(Ue)),n({pick:Ue,scrollPx:de.scrollTop})}},Dn=c.headings.every(H=>H.isClosed),Wn=()=>n({closedTracks:Dn?[]:Bn}),Kc=N(()=>_.data?gl(_.data,c,u,m):[],[_.data,c,u,m]),Hc=Xe(H=>{let de=y&&Tr(y,c,u,H);de&&dl(H,de),ul(H,e,c,u,x),de&&(Cr(H,de),Rr(H,de))},[c,u,x,y]),Kn=()=>n({showsPath:!l}),Hn=x?.launch??x?.launched[0];return J({c:Wn,h:Kn,l:()=>Hn&&_o(Hn),Escape:()=>n({pick:null})}),r(k,{children:[r("div",{class:"toolbar spaced timeline-tools",children:[r(wl,{context:t,pickedCall:T?.call,onFollow:_o}),r(L,{label:"Zoom in",shortcut:"+",onClick:()=>dt(.5)}),r(L,{label:"Zoom out",shortcut:"-",onClick:()=>dt(2)}),r(L,{label:"Fit the steps",shortcut:"0",onClick:()=>n({range:null})}),r(L,{label:"Fit the selection",icon:"focus",disabled:!e.longest,onClick:()=>_o(e.longest,he(e.selection_us,.05))}),r(L,{label:"Collapse tracks",icon:"collapse",shortcut:"c",isPressed:Dn,onClick:Wn}),r(L,{label:"Critical path",icon:"path",shortcut:"h",isPressed:l,onClick:Kn}),r("span",{class:"hint spacer",children:[R(u[1]-u[0])," in sight"]}),r(be,{request:_}),r("a",{class:"button",href:`trace?${new URLSearchParams({recording:s.id})}`,download:!0,"aria-label":"Trace for Perfetto",title:"The file as it was written. Open it at ui.perfetto.dev.",children:[r(G,{name:"download"}),"Perfetto"]})]}),r($,{notes:e.notes}),l&&r(bl,{isTreeCorrected:!ze(t.tree.notes,"as_recorded")}),r(Ve,{label:"Timeline. Left and right arrows pan; plus and minus zoom.",boxes:Kc,boxHeight:17,fullHeight:c.height,revealTop:Z&&E?.isShown?E.top:void 0,scrollTop:a??void 0,onScroll:le,isBusy:d!==u||_.isLoading||!(_.data||_.error),onWidth:f,decorate:Hc,tooltip:({call:H,name:de,label:qe,range:Ue,phase:Nr})=>r(k,{children:[r("b",{children:b(H<0?de:qe)}),[R(Ue[1]-Ue[0]),Nr].filter(Boolean).join(" \xB7 ")]}),onPick:Wc,onOpen:H=>Se(he(H.range,.05)),onDrag:H=>Dc(-H),onZoom:dt}),r(_l,{request:v,onFollow:_o})]})}function vl(e,t,o){return e<0?{span:t,lane:o}:{call:e}}function Rm(e){return e===null||e==="first match"?null:"call"in e?e:{start_us:e.span[0],end_us:e.span[1],lane:e.lane}}var Tl={title:"Timeline",Component:kl,isAlwaysAsRecorded:!0,keys:[...Jo,[["/"],"Search by name or module"],[["n","N"],"Next or previous match"],[["l"],"From a kernel to its launch, or back"],[["c"],"Collapse the tracks"],[["h"],"Highlight the critical path"]]};function ae(e,t,o){return{id:e,figure:Sm(e),title:t,definition:o}}function Sm(e){return e==="share"?"total":e==="utilisation"?"rate":e}var Mn=[ae("forward","Forward","Time inside the module's forward calls, children included."),ae("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),ae("recompute","Recompute","Forward calls that checkpointing ran again during backward."),ae("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),ae("total","Total","Forward, backward, recompute and communication together."),ae("self","Self","The part of the total that belongs to none of the module's children. Its ranges and functions divide it further."),ae("share","Share","The total as a share of all time on the chosen clock, coloured by phase."),ae("critical","Critical","How long the row holds the step up, children included: its time on the critical path. Work that overlaps with something slower does not count. The bar is its share of the step."),ae("calls","Calls","Forward calls per step. Recomputation does not count."),ae("parameters","Params","Parameters, children included. Within a module, tied ones count once."),ae("flops","FLOPs","Of matrix products, convolutions and attention, forward and backward."),ae("rate","FLOP/s","FLOPs over the module's whole time: the device's, where it ran on one."),ae("covered","Covered","The share of that time spent in the operators that are counted."),ae("utilisation","Of peak","FLOP/s as a share of the peak that you gave."),ae("roof","Of roof","The least time that the device's peaks allow, as a share of the time taken. Operators without a formula count as if at their roof, and \u2264 marks a row where that matters."),ae("headroom","Headroom","In the lists: the critical time that the module's own work would save at its roof.")];function Pm(e,t){let o=e==="step"||e==="range"?`Share of ${e}`:"Share",n=t?`Its ${t} as a share of the whole ${e}, which includes the other phases.`:`The total as a share of the whole ${e}, coloured by phase.`;return{...ae("share",o,n),figure:t??"total"}}function Lm(e){let t=e==="communication"?"Comm. self":`${U(e)} self`;return ae("self",t,`The part of ${e} that belongs to none of the module's children.`)}function Cl(e,t,o,n){return Mn.map(i=>i.id==="self"&&n?Lm(n):i.id==="share"?Pm(o,n):i).filter(({id:i})=>n&&["total",...W].includes(i)?i===n:i==="recompute"||i==="communication"?e.some(a=>a[i]):i==="flops"?t.flops:i==="rate"||i==="covered"?t.rates:i==="utilisation"?t.rates&&t.peak:i==="headroom"&&!t.list?!1:i==="share"||i==="total"||i==="critical"?!0:e.some(a=>a[i]!==null))}function Rl({context:e,name:t}){let{tree:o,clock:n,choices:s}=e,i=F({...e,selected:void 0},"overview",{range:t});return r(I,{request:i,children:a=>{let l=mr.reduce((c,p)=>c+Wt(a,n,p),0);return r("p",{class:"whole-range",children:["With all that it calls, ",s.phase?`the range's ${s.phase}`:"the range"," ","takes ",r("b",{children:R(l)}),", or ",q(l,lo(o,n))," of all ",n," ","time."]})}})}function Sl({context:e,node:t}){let{recording:o,clock:n,choices:s,update:i}=e,a=W.filter(c=>!s.phase&&t.figures[c]),l=Et(t,s);return r("section",{class:"code-figures","aria-label":U(t.kind),children:[l&&o.has_trace&&!s.rangeName&&r(Rl,{context:e,name:t.label},t.label),r("p",{class:"hint",children:["This row has the ",n," time per step",s.phase&&` in ${s.phase}`," ",t.outsideRow?`that the ${t.kind} spends in \u201C${t.outsideRow}\u201D.`:`of the ${t.kind}'s own code, without the modules and the optimizer that it calls.`]}),r("dl",{class:"figures",children:[[...a,"total","self"].map(c=>r(k,{children:[r("dt",{children:U(c)}),r("dd",{children:R(t.figures[c])})]},c)),n!=="critical"&&t.figures.critical!==null&&r(k,{children:[r("dt",{children:"Critical"}),r("dd",{children:R(t.figures.critical)})]})]}),l&&r(L,{label:"Select this range",icon:"range",onClick:()=>i(Nt(t))})]})}var Em=["parameter_bytes","allocated_bytes","retained_bytes","peak_bytes"];function Pl({context:e,node:t}){let{tree:o,choices:n}=e;if(t.kind==="outside")return null;let s=W.filter(i=>t.work?.[i].flops);return r("section",{"aria-label":"FLOPs",children:[r("h3",{children:"FLOPs per step"}),!s.length&&r("p",{class:"hint",children:o.has_shapes?t.work?"No matrix product, convolution or attention ran here.":"Unknown: the trace lacks some operators' arguments, or a graph replay hides them.":"Not counted: add record_shapes=True."}),r("dl",{class:"figures",children:s.map(i=>{let a=zo(t.work,[i]),l=Go(a);return r(k,{children:[r("dt",{children:U(i)}),r("dd",{children:[r("b",{children:[Yt(a.flops),"FLOP"]}),l&&` at ${Yt(l.perSecond)}FLOP/s`,l&&n.peakTflops&&`, ${q(l.perSecond,1e12*n.peakTflops)} of the peak`,l&&r("div",{class:"hint",children:["covers ",q(l.covered,1)," of its ",l.clock," time"]})]})]},i)})})]})}function Ll({node:{roofTimes:e=[]}}){return et(e)?r("section",{"aria-label":"Roof",children:[r("h3",{children:"Least time per step"}),r("dl",{class:"figures",children:W.map(t=>{let o=et(e.filter(n=>n.phase===t));return o&&r(k,{children:[r("dt",{children:U(t)}),r("dd",{children:[r("b",{children:R(o.leastUs)}),", bound by ",o.bound,r("div",{class:"hint",children:[tt(o)," of its roof, with ",R(o.headroomUs)," of headroom."," ",q(o.formulaPercent,100)," of its time has a formula."]})]})]},t)})})]}):null}function El({context:e}){return r(ar,{context:e,children:({total:t,device:o,peak:n,notes:s})=>r("section",{"aria-label":"Memory",children:[r("h3",{children:["Memory",o&&` on ${b(o)}`]}),r("dl",{class:"figures",children:mo.map(([i,a,l])=>{let c=t[i];return c===null||!Em.includes(i)?null:r(k,{children:[r("dt",{title:l,children:a}),r("dd",{children:[Y(c),i==="peak_bytes"&&` (${q(c,n.allocated_bytes)})`]})]},i)})}),r($,{notes:s.filter(i=>i.code==="no_memory")})]})})}function An(e){return e?`Holds the step up for ${R(e)}.`:"Does not hold the step up."}function Nl({overview:{critical:e,steps:t}}){if(!e)return null;let o=fo(n=>e[n]/t.length);return r("section",{class:"held-up","aria-label":"Critical time",children:[r("strong",{children:An(o.reduce((n,{us:s})=>n+s,0))}),r(Oe,{segments:o})]})}function Ml({kind:e,label:t}){return e==="range"?`range:${t}`:e==="function"?t:"all"}function Al({kind:e},t){if(e==="range")return"All that runs in this range gets faster, wherever it is opened.";let o=`within \u201C${b(t.label)}\u201D`;return e==="function"?`Every call of this function ${o} gets faster.`:""}var Nm=["empty_target","earlier_work","waits_for_workers"],Mm=[["2","2\xD7 faster"],["roof","at its roof"],["inf","free"]];function Ol({context:e,node:t}){let{phase:o,rangeName:n}=e.choices,[s,i]=A(),a=s?{faster:[`${Ml(t)}=${s}`],...Qe(e.choices)}:null,l=typeof e.tree.total.rate?.least_us=="number",c=t.kind==="range"?void 0:e.selected,p=F({...e,selected:c},"whatif",a),u=[o&&`in ${o}`,n&&`in the range \u201C${b(n)}\u201D`],m=V(null);return z(()=>{p.data&&m.current.scrollIntoView({block:"nearest"})},[p.data]),r("section",{ref:m,class:"what-if","aria-label":"What if",children:[r("div",{class:"question",children:["If this ",Ie(t)&&t.kind," were",r(ke,{label:"Speed",options:Mm.filter(([f])=>l||f!=="roof"),isOn:f=>f===s,onChoose:f=>i(f===s?void 0:f)}),u.filter(Boolean).join(", ")]}),r("div",{"aria-live":"polite",children:s&&r(I,{request:p,children:f=>r(Am,{replay:f,scope:Al(t,e.selected)})})})]})}function Am({replay:e,scope:t}){let{step:o,assumptions:n,notes:s}=e,i=e.new?.verdict;return r(k,{children:[r("p",{children:["Step ",R(o.base_us)," \u2192 ",e.is_bound&&"at least ",r("b",{children:R(o.new_us)}),", ",r("span",{class:"gain",children:[lr(e),"."]})]}),r($,{notes:s.filter(a=>Nm.includes(a.code))}),i&&r("p",{children:b(i.sentence)}),r("small",{class:"hint",children:[t," ",n]})]})}function Fl({context:e,node:t,row:o}){let{recording:n,tree:s,clock:i,choices:a,update:l}=e,c=o&&Ie(o)?o:void 0,p=Te(t),u=F(e,"overview",p?{}:null),m=F(e,"detail",p&&n.has_trace?{}:null),d=n.has_trace&&!M&&t.key!==At&&r(Ol,{context:e,node:c??t},(c??t).key),h=new Set(t.members.map(C=>s.modules[C].extra_repr)),g=h.size===1?[...h][0]:null,w=t.members.length===1?s.modules[t.members[0]]:void 0;return r("aside",{class:"detail","aria-label":"Details",tabIndex:0,children:[r("header",{children:[r("h2",{children:b((c??t).label)}),r("button",{type:"button",class:"button","aria-label":"Hide details",title:"Hide details (i)",onClick:()=>l({hidesDetails:!0}),children:r(G,{name:"close"})})]}),c&&r(k,{children:[r(Sl,{context:e,node:c}),d,r("h2",{class:"owner",children:b(t.label)})]}),t.className&&(g||t.className!==t.label)&&r("code",{children:[b(t.className),g&&`(${g.split(`
`).map(b).join(`
`)})`]}),w?.parameters&&w.trainable_parameters!==null?r("p",{class:"hint",children:["Trainable parameters: ",w.trainable_parameters.toLocaleString("en-US")," of"," ",w.parameters.toLocaleString("en-US")]}):null,a.selected!==t.key&&r("p",{class:"hint",children:["The selected row is a part of ",b(t.path),". These figures and the other views are of all of it."]}),o?.whole&&r("p",{class:"hint",children:"The row shows only what is in no range or function. These figures and the other views include those too."}),r(Wo,{context:e,node:t}),p&&r(k,{children:[u.data&&r("div",{class:"answer","aria-busy":u.isLoading,children:r(Nl,{overview:u.data})}),!c&&d,r("h3",{children:[U(i)," time per step",a.phase&&` in ${a.phase}`,a.rangeName&&", in the range"]}),r(I,{request:u,children:C=>r(dr,{overview:C,clock:i,selected:t})}),n.has_trace?r(I,{request:m,children:C=>r(Om,{data:C,node:t,context:e,overview:u.data})}):r("p",{class:"hint",children:"Operators, kernels, shapes and what-ifs need the trace, which is not here."}),r(Pl,{context:e,node:t}),r(Ll,{node:t}),r(El,{context:e})]})]})}function Om({data:e,overview:t,node:o,context:n}){let s=({phase:p})=>p&&t?.critical&&o.kind!=="outside"?Wt(t,"critical",p):null,i=e.notes.filter(p=>p.code==="no_shapes"),a=new Set([...n.tree.notes,...i].map(p=>p.code)),l=e.notes.filter(p=>!a.has(p.code)),c=o.kind!=="outside"&&(e.inputs.length>0||i.length>0);return r(k,{children:[r($,{notes:l}),c&&r("section",{"aria-label":"Inputs",children:[r("h3",{title:"As the first operator in each forward call received them",children:"Input shapes"}),e.inputs.map(({operator:p,shapes:u,types:m},f)=>r("code",{title:b(m?.join(", ")??""),children:[b(p)," ",Ae(u)]},f)),r($,{notes:i})]}),e.phases.map(p=>r(Fm,{detail:p,criticalUs:s(p),steps:e.steps.length,context:n},p.phase))]})}function Fm({detail:e,criticalUs:t,steps:o,context:n}){let{phase:s,bound:i}=e,a=U(s??"causes"),l=(p,u,m)=>m.length>0&&r("table",{"aria-label":`${a}: ${p}`,children:[r("caption",{children:[r("span",{children:p}),(!M||u==="ops")&&r(D,{target:{view:u,phase:s},children:"All"})]}),r("tbody",{children:m.map(f=>r("tr",{style:{"--share":f.time_us/m[0].time_us},children:[r("th",{scope:"row",title:b(f.name),children:u==="kernels"&&!M?r(D,{target:{view:"timeline",name:f.name},children:b(f.short_name)}):b(f.short_name)}),r("td",{class:"hint",children:f.calls!==null&&`\xD7${De(f.calls/o)}`}),r("td",{children:r(ee,{amount:Q(f.time_us/o)})})]},f.name))})]}),c=e.operators[n.clock];return!c.length&&!e.kernels.length?null:r("section",{class:`causes ${s??"outside"}`,"aria-label":a,children:[r("h3",{children:a}),t!==null&&r("strong",{children:An(t)}),i&&r("p",{class:"hint",children:["The device works ",R(i.device_us/o)," for this, and idles"," ",R(i.idle_us/o)," while the host is in it."]}),l(`Operators by self ${n.clock} time`,"ops",c),l("Kernels","kernels",e.kernels)]})}function Il(e,t,o,n){let s=[];$e(e,c=>{c.key!==K&&c.kind!=="gathered"&&s.push(c)});let i=({total:c})=>c===null||!t.wholeUs?null:100*c/t.wholeUs,a=c=>{let p=c.whole?{...c.whole,self:c.figures.self}:c.figures,u=(n?[n]:W).flatMap(m=>c.reasons[m]??[]);return{...p,kind:c.kind,path:c.path,class:c.className,share:c.key===At?null:i(p),note:[...new Set(u)].join("; "),modules:c.members.length||null,phase:n}},l={...t.figures,path:"total",share:i(t.figures),phase:n};return ce(s.map(a),o.map(({name:c,cell:p})=>({id:c,value:u=>u[p]})),Object.fromEntries(o.map(({name:c,cell:p})=>[c,l[p]??null])))}function $l({node:e,clock:t}){let{total:o,critical:n}=e.figures;return r("p",{class:"earlier hint",children:["Not in the step: ",r("b",{children:R(o||n)}),!o&&" of critical time"," per step",t!=="critical"&&o&&n?` (${R(n)} critical)`:"",","," ",r(D,{target:{view:"tree",row:e.key},children:e.label})]})}function Vl({model:e}){return e.trail.length?r("nav",{class:"trail","aria-label":"Focus",children:[void 0,...e.trail].map(t=>r("button",{type:"button",class:"link","aria-current":t===e.trail.at(-1)?"location":void 0,onClick:()=>e.focus(t),children:t?b(t.label):"Everything"},t?.key??""))}):null}var Bl=["calls","parameters","flops","rate","covered","utilisation","roof"],Dl=[...Bl,"total","critical","headroom"],Im=7.2,$m=18,Vm=["covered","flops","calls","parameters","rate","utilisation","roof","share"];function On(e,t,o){let n=(l,c)=>l.reduce((p,u)=>p+Ul(u,c),248)<=t,s=e;for(let l of Vm.filter(c=>!o.includes(c)))n(s,!1)||(s=s.filter(c=>c.id!==l));let i=s===e&&n(e,!0),a=s.map(l=>{let c=l.id==="share"||i&&!Dl.includes(l.id);return`minmax(${Ul(l,i)}px, ${c?.35:0}fr)`});return{shown:s,surplus:e.filter(l=>!s.includes(l)),hasBars:i,template:["minmax(220px, 1fr)",...a].join(" ")}}function Ul({id:e,title:t},o){let n=Bl.includes(e)?68:80,s=o&&!Dl.includes(e)?124:n;return Math.max(s,Math.round(t.length*Im+$m))}function Um({path:e,trail:t=[]}){return t.length>4?[t[0],"\u2026",...t.slice(-2)].join(" > "):e}function Wl({model:e,children:t}){let o=e.selected;if(!o)return r("div",{class:"selection-bar",children:[r("span",{class:"hint spacer",children:"Select a row, or move with the arrow keys."}),t]});let n=!o.node.children.length;return r("div",{class:"selection-bar",children:[r("code",{title:b(o.node.path),children:b(Um(o.node))}),t,r(L,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:n,onClick:()=>e.setSubtreeOpen(o,!0)}),r(L,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:n,onClick:()=>e.setSubtreeOpen(o,!1)}),e.canSelectRange(o.node)?r(L,{label:"Select range",icon:"range",shortcut:"Enter",onClick:()=>e.selectRange(o.node)}):r(L,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!e.canFocus(o.node),onClick:()=>e.focus(o.node)})]})}function Sr(e){return W.map(t=>({label:t,colour:t,us:e[t]??0}))}function Pr(e){let t=[e,...e.children].find(o=>o.key===`${K}gradient sync`)?.figures.total??0;return[{label:"gradient sync",colour:"sync",us:t},{label:t?"rest outside modules":"outside modules",colour:"outside",us:e.figures.total-t}]}function Kl({context:e,reply:t,model:{forest:o,footer:n}}){let{tree:s,clock:i,rangeOfTree:a,choices:l}=e,c=!ze(s.notes,"no_steps"),p=a&&` of the range \u201C${b(a)}\u201D`,u=l.phase?` in ${l.phase}`:"",m=[`${i} time${p}${u} ${c?"per step":"in all"}`,s.steps.length>1&&`mean of ${ie(s.steps.length,"step")}`,i==="device"&&b(t.environment.devices[0]??""),s.total.mfu_percent!==null&&`MFU ${q(s.total.mfu_percent,100)}`],f=[...Sr(Mt(o.modules)),...Pr(o.outside)];return r("section",{class:"step-summary","aria-label":"Summary",children:[r("div",{children:[r("h1",{children:[r(ee,{amount:Q(n.figures.total??0)}),r("small",{children:m.filter(Boolean).join(" \xB7 ")})]}),(!n.isStep||l.phase)&&r("p",{class:"step-time hint",children:["The ",c?"step":"whole trace"," takes"," ",r("b",{children:R(s.total.step_us/s.steps.length)}),"."]})]}),r("div",{children:[r(Ze,{segments:f,wholeUs:n.wholeUs}),r(Oe,{segments:f})]})]})}function Hl({model:e,choices:t,update:o,onLeaveSearch:n,hasRates:s,clock:i,csv:a}){return r("div",{class:"toolbar tree-tools",children:[r(pe,{label:"Search modules",placeholder:"Path or class",text:t.search,onInput:e.search,onLeave:n,children:r("span",{role:"status",children:e.matches!==null&&ie(e.matches,"match","matches")})}),r(L,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>e.setAllOpen(!0)}),r(L,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>e.setAllOpen(!1)}),r("span",{class:"divider"}),r(L,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:t.fold,disabled:ot(t),onClick:()=>o({fold:!t.fold})}),r(L,{label:"Group by class",icon:"group",shortcut:"g",isPressed:t.byClass,onClick:e.toggleClasses}),r(L,{label:"Slowest layers",icon:"list",shortcut:"f",isPressed:t.flat,onClick:e.toggleFlat}),r("span",{class:"spacer"}),s&&r(ho,{peak:"peakTflops",choices:t,update:o}),r(ue,{name:t.phase?`${i}-${t.phase}`:i,csv:a}),r(L,{label:"Details",icon:"pane",shortcut:"i",isPressed:!t.hidesDetails,onClick:()=>o({hidesDetails:!t.hidesDetails})})]})}var Bm={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function zl({columns:e,sort:t,onSort:o}){let n=t?.ascending?"ascending":"descending";return r("div",{role:"row",class:"row header","aria-rowindex":1,children:[Bm,...e].map(({id:s,figure:i,title:a,definition:l})=>r("div",{role:"columnheader",class:`cell ${s}`,"aria-label":a,"aria-sort":t?.by===s?n:void 0,children:[r("button",{type:"button","aria-describedby":`define-${s}`,onClick:()=>o(i),children:[t?.by===s&&r(G,{name:"arrow"}),a]}),r("span",{role:"tooltip",id:`define-${s}`,children:l})]},s))})}var nt=28,Dm="The rest of what this range calls is in other rows. Select the range to see all of it.",Wm="It took much longer than its repeats, so it is not in their sum. Only the slow modules inside it are listed; unfold to see all.";function ql({row:e,index:t,columns:o,scale:n,query:s,model:i}){let{node:a}=e,l=a.children.length>0,c=f=>{f.stopPropagation(),l?f.altKey||f.shiftKey?i.setSubtreeOpen(e,!e.isOpen):i.setOpen(e,!e.isOpen):i.select(e)},p=a.isBlank,u=o.findIndex(f=>f.id==="parameters"),m=p?o.slice(u<0?o.length:u):o;return r("div",{role:"row",id:`row-${t}`,class:`row kind-${a.kind}${p?" never-ran":""}`,style:{top:`${t*nt}px`,"--depth":e.level-1},"aria-rowindex":t+2,"aria-level":e.level,"aria-posinset":e.position,"aria-setsize":e.siblings,"aria-expanded":l?e.isOpen:void 0,"aria-selected":e===i.selected,onClick:()=>i.select(e),onDblClick:c,children:[r("div",{role:"gridcell",class:"cell name",title:b(a.path),children:[r("span",{class:"twisty",onClick:c,onDblClick:f=>f.stopPropagation(),children:l&&r(G,{name:"chevron"})}),Ie(a)&&r("span",{class:"kind",children:a.kind==="range"?"range":"fn"}),r("span",{class:a.isListed||a.whole?"label path":"label",children:r("bdi",{children:r(Gl,{text:a.label,query:s})})}),a.className&&!a.isNamedAfterClass&&e.parent?.node.kind!=="class"&&r("span",{class:"class-name",children:r(Gl,{text:a.className,query:s})}),a.whole&&r("span",{class:"rest",title:"What is in no range or function",children:["rest of ",R(a.whole.total)]}),a.kind==="range"&&r("span",{class:"class-name",title:Dm,children:[a.outsideRow??"own code"," only"]}),a.isShared&&r("span",{class:"class-name",title:"This module is used in several places. Each has a row.",children:"(shared)"}),a.count!==void 0&&r("span",{class:"count",children:["\xD7",a.count]}),a.standsOut&&r("span",{class:"stands-out",title:Wm,children:"slower"})]}),p&&r("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-m.length,style:{gridColumn:`span ${o.length-m.length}`},children:a.reasons.forward}),m.map(f=>p&&f.id!=="parameters"?r("div",{role:"gridcell",class:"cell"},f.id):r(Km,{node:a,column:f,scale:n},f.id))]})}function Km({node:e,column:{id:t,figure:o},scale:n}){let s=e.figures[o],i=e.reasons[t];if(["flops","rate","covered","roof","headroom"].includes(o)&&(t==="flops"?s===0:s===null))return r("div",{role:"gridcell",class:"cell"});if(i||s===null){let l=t==="critical"||!(e.kind==="outside"||pt(e));return r("div",{role:"gridcell",class:`cell reason ${t}`,children:i??(l?"unknown":"")})}return r("div",{role:"gridcell",class:`cell ${t}`,children:r(Hm,{node:e,id:t,value:s,scale:n})})}function Hm(e){let{node:t,id:o,value:n,scale:s}=e;switch(o){case"calls":return r(k,{children:De(n)});case"parameters":return r(ee,{amount:_s(n)});case"flops":case"rate":return r(ee,{amount:ht(n)});case"covered":return r(k,{children:q(n,100)});case"utilisation":return r(k,{children:q(n,s.peakFlopsPerSecond)});case"roof":return r(k,{children:tt(t.roofShare)});case"total":case"headroom":return r(ee,{amount:Q(n)});case"critical":return r(k,{children:[r("span",{class:"held",style:{"--share":n/(s.criticalUs||1)}}),r(ee,{amount:Q(n)})]});case"share":{let i=t.kind==="outside"?Pr(t):Sr(t.figures);return r(k,{children:[r("span",{class:"percentage",children:q(n,s.wholeUs)}),r(Ze,{segments:i,wholeUs:s.wholeUs})]})}default:{let i=o==="self"?s.selfUs:s.phaseUs;return r(k,{children:[r(ee,{amount:Q(n)}),n>0&&r("span",{class:"fill",style:{"--share":n/i}})]})}}}function Gl({text:e,query:t}){let o=b(e),n=[t,t.split(".").at(-1)].find(a=>a&&o.toLowerCase().includes(a));if(!n)return r(k,{children:o});let s=o.toLowerCase().lastIndexOf(n),i=s+n.length;return r(k,{children:[o.slice(0,s),r("mark",{children:o.slice(s,i)}),o.slice(i)]})}var jl=12,Xl=64;function Yl({grid:e,model:t,choices:o,layout:n,footerTitle:s}){let i=n.shown,{rows:a,selectedIndex:l,footer:c}=t,[p,u]=A({first:0,count:0}),m=N(()=>qm(t.roots,c,1e12*(o.peakTflops??0)),[t.roots,c,o.peakTflops]),f=N(()=>a.reduce((v,x)=>Math.max(v,x.level-1),1),[a]),d=()=>{let v=Math.floor(e.current.scrollTop/nt),x=Math.floor((e.current.clientHeight-Xl)/nt);u(E=>E.first===v&&E.count===x?E:{first:v,count:x})},h=V({index:-1,scrollTop:0}),g=v=>{let[x,E]=[e.current,v*nt],S=E+nt+Xl-x.clientHeight;v>=0&&(x.scrollTop=Math.min(E,Math.max(S,x.scrollTop))),h.current={index:v,scrollTop:x.scrollTop}};ge(()=>{let v=new ResizeObserver(()=>{e.current.scrollTop===h.current.scrollTop&&g(h.current.index),d()});return v.observe(e.current),document.hasFocus()&&document.activeElement===document.body&&e.current.focus(),()=>v.disconnect()},[]),ge(()=>{l<0&&(e.current.scrollTop=0)},[o.search,o.focus,o.byClass,o.flat]);let w=V(o);ge(()=>{let{phase:v,arrivals:x}=w.current;if(w.current=o,o.phase!==v&&o.arrivals===x&&(t.sort||!o.selected)){e.current.scrollTop=0;let S=a.map(({node:P})=>t.slowest.includes(P.key));g(S.lastIndexOf(!0))}else g(l);d()},[l,o.selected,o.arrivals,o.phase]);let C=Math.max(Math.min(p.first,a.length-p.count)-jl,0),_=Math.min(C+p.count+2*jl,a.length),y=Array.from({length:_-C},(v,x)=>C+x);l>=_&&y.push(l),l>=0&&l<C&&y.unshift(l);let T=v=>{if(v.target!==e.current||v.altKey||v.metaKey)return;let x=Gm(t,Math.max(p.count-1,1))[v.key];x&&(v.preventDefault(),x())};return r("div",{ref:e,role:"treegrid",class:n.hasBars?"grid":"grid tight","data-phase":o.phase,tabIndex:0,"aria-label":"Modules","aria-rowcount":a.length+2,"aria-activedescendant":l>=0?`row-${l}`:void 0,style:{"--columns":n.template,"--deepest":f,"--row-height":`${nt}px`},onScroll:d,onKeyDown:T,children:[r(zl,{columns:i,sort:t.sort,onSort:t.sortBy}),r("div",{role:"rowgroup",class:"body",style:{height:`${a.length*nt}px`},children:y.map(v=>r(ql,{row:a[v],query:o.search.trim().toLowerCase(),index:v,columns:i,scale:m,model:t},a[v].node.key))}),r("div",{role:"row",class:"row footer","aria-rowindex":a.length+2,children:[r("div",{role:"gridcell",class:"cell name",children:s}),i.map(v=>r("div",{role:"gridcell",class:`cell ${v.id}`,children:r(zm,{column:v,footer:c})},v.id))]})]})}function zm({column:{id:e,figure:t},footer:o}){let n=o.figures[t];return n===null?r(k,{children:e==="critical"&&"unknown"}):e==="share"?r("span",{class:"percentage",children:q(n,o.wholeUs)}):r(ee,{amount:e==="flops"?ht(n):Q(n)})}function Gm(e,t){let{rows:o,selected:n,selectedIndex:s}=e,i=c=>e.select(o[Math.min(Math.max(c,0),o.length-1)]),a={ArrowDown:()=>i(s+1),ArrowUp:()=>i(s-1),PageDown:()=>i(s+t),PageUp:()=>i(s-t),Home:()=>i(0),End:()=>i(1/0)};if(!n)return{...a,ArrowRight:a.Home,ArrowLeft:a.Home};let l=n.node.children.length>0;return{...a,ArrowRight:()=>n.isOpen?a.ArrowDown():l&&e.setOpen(n,!0),ArrowLeft:()=>n.isOpen?e.setOpen(n,!1):e.select(n.parent)," ":()=>l&&e.setOpen(n,!n.isOpen),Enter:()=>{e.canSelectRange(n.node)?e.selectRange(n.node):e.canFocus(n.node)&&e.focus(n.node)}}}function qm(e,{wholeUs:t,criticalUs:o},n){let s={wholeUs:t,criticalUs:o,peakFlopsPerSecond:n,phaseUs:0,selfUs:0};return $e(e,({figures:i})=>{for(let a of W)s.phaseUs=Math.max(s.phaseUs,i[a]??0);s.selfUs=Math.max(s.selfUs,i.self??0)}),s}function Jl(e){return e.figures.rate!==null||e.children.some(Jl)}function jm({modules:e,outside:t}){let o=t.children.flatMap(n=>(n.kind==="outside"?n.parts:n)??[]);return[...e,...o].map(n=>n.figures)}function Xm(e,t){return t?`All ${t}`:e==="step"||e==="range"?`Whole ${e}`:`All ${e}`}function Zl({context:e,reply:t,model:o}){let{tree:n,rangeOfTree:s,clock:i,selected:a,choices:l,update:c}=e,p=N(()=>!!n.total.flops||n.modules.some(O=>O.forward.flops),[n]),{forest:u,footer:m}=o,{earlier:f}=u,d=N(()=>u.modules.some(Jl),[u]),h={flops:p,rates:d,peak:l.peakTflops!==null,list:ot(l)},g=s?"range":m.isStep?"step":`${i} time`,w=N(()=>jm(u),[u]),C=Cl(w,h,g,l.phase),[_,y]=Tt(),[T,v]=A(!1),x=On(C,y,o.sort?[o.sort.by]:[]),E=T?On(C,y,C.map(({id:O})=>O)):x,S=V(null),P=()=>{S.current?.focus(),o.selected||o.select(o.rows[0])};return J({"*":()=>o.selected&&o.setSubtreeOpen(o.selected,!0),"-":()=>o.selected&&o.setSubtreeOpen(o.selected,!1),e:()=>o.setAllOpen(!0),c:()=>o.setAllOpen(!1),g:o.toggleClasses,f:o.toggleFlat,r:()=>c({fold:!l.fold}),i:()=>c({hidesDetails:!l.hidesDetails}),Escape:()=>l.search?o.search(""):o.focus(void 0),Backspace:o.focusOnParent,ArrowDown:P,ArrowUp:P,0:()=>o.sortBy(null),...Object.fromEntries(E.shown.map((O,j)=>[j+1,()=>o.sortBy(O.figure)]))}),r(k,{children:[r(Kl,{context:e,reply:t,model:o}),r(fr,{context:e,verdict:n.verdict,notes:dn(l)?[...t.marks.folding_notes,...n.notes]:n.notes}),r(Hl,{model:o,choices:l,update:c,hasRates:d,onLeaveSearch:()=>S.current?.focus(),csv:()=>Il(f?[...o.roots,f]:o.roots,m,t.csv_columns[i],l.phase),clock:i}),r(Vl,{model:o}),r("div",{class:"tree-and-detail",children:[r("div",{ref:_,class:"tree",children:[r(Yl,{grid:S,model:o,choices:l,layout:E,footerTitle:Xm(g,l.phase)}),f&&r($l,{node:f,clock:i})]}),a&&!l.hidesDetails&&r(Fl,{context:e,node:a,row:o.selected?.node})]}),r(Wl,{model:o,children:x.surplus.length>0&&r(L,{label:`Also show ${x.surplus.map(({title:O})=>O).join(", ")}`,isPressed:T,onClick:()=>v(!T)})})]})}var Ql={title:"Tree",Component:Zl,glossary:Mn,keys:[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the subtree, or select the range"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["f"],"List the slowest layers"],[["r"],"Fold repeated blocks"],[["i"],"Show or hide the details"],[["x"],"Export CSV"]]};var Me={tree:Ql,overview:za,ops:Ia,kernels:la,calls:Vi,memory:Na,roofline:il,flame:ra,timeline:Tl,diff:Zi,ranks:Za,ledger:ua};var Ym=[[["p"],"Next phase"],[["u"],"Clear the selection"],[["d"],"Next clock: device, host or critical"]];function ec({dialog:e,view:t}){let{keys:o,glossary:n,isOfWholeJob:s}=Me[t],i=[...o,[["[","]"],"Previous or next view"],...s?[]:Ym,[["?"],"Show this help"]];return r("dialog",{ref:e,"aria-label":"Help",closedby:"any",children:[r("form",{method:"dialog",children:r("button",{class:"button","aria-label":"Close",children:r(G,{name:"close"})})}),r("section",{children:[r("h2",{children:"Keys"}),r("dl",{children:i.map(([a,l])=>r("div",{children:[r("dt",{children:a.map(c=>r("kbd",{children:c},c))}),r("dd",{children:l})]},l))})]}),r("section",{children:[r("h2",{children:"Figures"}),!s&&r(k,{children:[r("p",{children:"Sums are shown as means per step. Device time is the summed duration of kernels, copies and sets. Host time is the time that passes on the CPU, waits included. Critical time is how long something holds the step up. Point at a column's header for its definition."}),r("p",{children:"The profiler slows the host down. Where that cost was measured it is taken off, unless the top bar has \u201CAs recorded\u201D ticked or as a label."})]}),r("dl",{children:n?.map(({title:a,definition:l})=>r("div",{children:[r("dt",{children:a}),r("dd",{children:l})]},a))})]})]})}function tc({context:{choices:e,update:t,selected:o},offeredViews:n,phases:s,row:i,onHelp:a}){let l=Me[e.view];return r("div",{class:"view-bar",children:[r("nav",{"aria-label":"Views",children:n.map(c=>r("button",{type:"button","aria-current":c===e.view?"page":void 0,onClick:()=>t({view:c}),children:Me[c].title},c))}),e.view!=="tree"&&r("h1",{class:"unseen",children:l.title}),r("div",{class:"subject",children:[i&&Et(i,e)&&e.view!=="tree"&&!l.isOfWholeJob&&r("button",{type:"button",class:"link",title:b(i.label),onClick:()=>t(Nt(i)),children:"Only the selected range"}),o&&!l.ignoresSelection&&r("span",{class:"chip",children:[r("span",{children:r("bdi",{children:b(o.path)})}),r("button",{type:"button","aria-label":"Clear the selection",title:`Clear the selection: ${b(o.path)}`,onClick:()=>t({selected:""}),children:r(G,{name:"close"})})]})]}),r("select",{"aria-label":"Phase",hidden:M||l.ignoresPhase,title:"Phase (p)",class:e.phase?"is-set":"",value:e.phase??"",onChange:c=>t({phase:s[c.currentTarget.selectedIndex]}),children:s.map(c=>r("option",{value:c??"",children:c?U(c):"All phases"},c))}),r(L,{label:"Help",icon:"info",shortcut:"?",onClick:a})]})}function oc(e){let{listing:t,recording:o,reply:n,rangeOfTree:s,clocks:i,choices:a,update:l}=e,c=i.current,p=M?[...t.has_diff?["diff"]:[],"tree","overview","ops"]:No,u=M?{...a,phase:null,rangeName:"",view:p.includes(a.view)?a.view:"tree"}:a,{tree:m}=n,f=Ai(n,c,u,l),d=f.subject,h={listing:t,recording:o,job:e.job,ledger:e.ledger,tree:m,rangeOfTree:s,clock:c,selected:d,choices:u,update:l,show:v=>l({...e.job&&v.view==="timeline"&&{recording:o.id,job:!1},...ai(v,u)}),onDiffNotes:e.onDiffNotes},g=V(null),w=[null,...W.filter(v=>n.phases.includes(v)||v===u.phase)],{Component:C,needsTimes:_,isOfWholeJob:y}=Me[u.view],T=()=>g.current?.showModal();return J({"?":T,"]":({repeat:v})=>v||l({view:Lr(p,u.view,1)}),"[":({repeat:v})=>v||l({view:Lr(p,u.view,-1)}),...!y&&{p:()=>!M&&l({phase:Lr(w,u.phase,1)}),u:()=>l({selected:""}),d:()=>l({clock:Lr(i.offered,c,1)})}}),r(zr.Provider,{value:h,children:[r(tc,{context:h,offeredViews:p,phases:w,row:f.selected?.node,onHelp:T}),!y&&r(li,{ledger:e.ledger.data,firstStep:n.steps[0]}),d&&!Te(d)&&_?r("div",{class:"notice",children:[r("h2",{children:["No times for ",b(d.path)]}),r(Wo,{context:h,node:d})]}):r(C,{context:h,reply:n,model:f}),r(ec,{dialog:g,view:u.view})]})}function Lr(e,t,o){return e.at((e.indexOf(t)+o)%e.length)}function Er(e,t){let{left:o,bottom:n}=e.getBoundingClientRect();Object.assign(t.style,{left:`${o}px`,top:`${n+4}px`,translate:`clamp(${-o}px, 100vw - ${o+4}px - 100%, 0px)`})}function rc(e,t){let o=t.trim().toLowerCase(),n=e.filter(i=>i&&i.toLowerCase().includes(o)),s=i=>i.toLowerCase()===o;return[...n.filter(s),...n.filter(i=>!s(i))]}var nc=100,sc="Whole step";function ic({all:e,chosen:t,onChoose:o}){let[n,s]=A(""),i=V(null),a=V(null),l=N(()=>rc(e,n),[e,n]),c=[...n.trim()?[]:[""],...l.slice(0,nc)],p=l.length-nc,u=d=>{a.current.hidePopover(),o(d)},m=d=>{d.newState==="open"?Er(i.current,a.current):s("")},f=d=>{d.key!=="Enter"||d.isComposing||(d.preventDefault(),n.trim()&&l.length&&u(l[0]))};return r("div",{class:"picker",children:[r("label",{for:"range",children:"Range"}),r("button",{id:"range",ref:i,type:"button",class:t?"select is-set":"select",title:b(t),popovertarget:"range-list",children:b(t)||sc}),r("div",{id:"range-list",ref:a,popover:"auto",role:"group","aria-label":"Ranges to choose from",onBeforeToggle:m,onKeyDown:d=>Jm(d,a.current),children:[r("div",{class:"search",children:[r(G,{name:"search"}),r("input",{type:"text",autofocus:!0,"aria-label":"Find a range",placeholder:"Find a range",spellcheck:!1,value:n,onInput:d=>s(d.currentTarget.value),onKeyDown:f})]}),r("ul",{children:c.map(d=>r("li",{children:r("button",{type:"button","aria-current":d===t,onClick:()=>u(d),children:b(d)||sc})},d))}),r("p",{class:"hint","aria-live":"polite",children:[!c.length&&"No range has that in its name.",p>0&&`And ${p.toLocaleString("en")} more. Type to find them.`]})]})]})}function Jm(e,t){if(e.key!=="ArrowDown"&&e.key!=="ArrowUp")return;e.preventDefault();let o=[...t.querySelectorAll("input, button")],n=o.indexOf(e.target);o[e.key==="ArrowDown"?n+1:n-1]?.focus()}function ac(e,{job:t,cycle:o}){return e.filter(s=>t&&s.job===t&&s.cycle===o).map(({id:s,version:i})=>`${s} ${i}`).join()}function lc(e,t){return!(e.job===t.job&&e.cycle===t.cycle&&e.rank!==t.rank)&&e.written_ms>t.written_ms}function cc(e,t,o){let n=new Map,s=a=>a===t||o==="worker"&&a.cycle===t.cycle,i=(a,l)=>s(a)!==s(l)?s(a):a.is_unreadable!==l.is_unreadable?l.is_unreadable:a.written_ms>l.written_ms;for(let a of e){if(o!=="run"&&a.run!==t.run||o==="cycle"&&a.worker!==t.worker)continue;let l=n.get(a[o]);(!l||i(a,l))&&n.set(a[o],a)}return[...n.values()]}var Zm=[["run","Run"],["worker","Worker"],["cycle","Cycle"]];function Qm(e,t){return e==="cycle"?`${t.cycle} \xB7 ${bt(t.written_ms)}`:b(t[e])}function uc({all:e,current:t,isJob:o,hasRanks:n,onChoose:s}){let i=(a,l)=>{l?s(l,a==="run"?!!l.job:a==="cycle"&&o):s(t,!0)};return r(k,{children:Zm.map(([a,l])=>{let c=cc(e,t,a),p=a==="worker"&&n;return r("div",{class:"picker",children:[r("label",{for:a,children:l}),r("select",{id:a,value:p&&o?"":t.id,onChange:u=>i(a,c[u.currentTarget.selectedIndex-Number(p)]),children:[p&&r("option",{value:"",children:"All ranks"}),c.map(u=>r("option",{value:u.id,children:_t(Qm(a,u),u.is_unreadable)},u.id))]})]},a)})})}function pc({all:e,kinds:t,shown:o,idle:n,onChoose:s}){let[i,a]=A(o);z(()=>a(o),[o]);let l=V(null),c=(_,y=lt(_))=>{a(_),s(y)},p=e.filter((_,y)=>!n.includes(_)&&t[y]!=="incomplete"),u=_=>e.filter((y,T)=>t[T]===_),[m,f]=[u("prefill"),u("decode")],d=m.length>0&&f.length>0,h=!d&&(p.length===e.length||!p.length),g=lt(i).replaceAll("-","\u2013").replaceAll(",",", "),w={All:e.length>1?e:[],Prefill:m,Decode:f},C=Object.entries(w).find(([,_])=>`${_}`==`${i}`)?.[0];return r("div",{class:"picker",children:[r("label",{for:"steps",children:"Steps"}),r("button",{id:"steps",ref:l,type:"button",class:"select",popovertarget:"step-list",children:C?`${C} (${g})`:g}),r("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:_=>Er(l.current,_.currentTarget),children:[r(L,{label:"All steps",onClick:()=>c(e,h?"":void 0)}),d&&r(L,{label:"Prefill",onClick:()=>c(m)}),d&&r(L,{label:"Decode",onClick:()=>c(f,"")}),!h&&!d&&r(L,{label:"All but idle steps",onClick:()=>c(p,"")}),e.map((_,y)=>r("div",{children:[r("label",{children:[r("input",{type:"checkbox",checked:i.includes(_),disabled:i.length===1&&i[0]===_,onChange:()=>c(Ot(e,i,_))}),"Step ",_,(t[y]||n.includes(_))&&r("span",{class:"hint",children:t[y]??"idle"})]}),r("button",{type:"button",class:"link","aria-label":`Only step ${_}`,onClick:()=>c([_]),children:"Only"})]},_))]})]})}function mc({listing:e,recording:t,choices:o,update:n,listingError:s}){let i=M?"":o.rangeName,a=o.job?ac(e.recordings,t):"",{data:l,error:c,isLoading:p,progress:u,retry:m}=Ye(async(P,O)=>({id:t.id,job:o.job,rangeName:i,reply:await Ao("tree",{recording:t.id,job:o.job||void 0,steps:o.steps,range:i,as_recorded:o.asRecorded||void 0,...Qe(o)},P,O)}),[t.id,t.version,o.job,a,o.steps,i,o.asRecorded,o.peakTflops,o.peakGbps]),[f,d]=A(),h=l?.id===t.id&&l.job===o.job&&!c?l.reply:void 0,g=h?.job?{...h.job,version:a}:null,w=e.recordings.find(({id:P})=>P===g?.recording)??t,C=Do(e.ledgers.find(({id:P})=>P===w.ledger)),_=h&&Zs(h.tree.total,Me[o.view],o.clock),y=(P,O)=>n(ct(P.id,O)),T=t.rank!==null||(h?.environment.world_size??0)>1,v=s instanceof Ke&&c instanceof Ke,x=e.recordings.find(P=>P.id===e.default),{isOfWholeJob:E}=Me[o.view],S=E?Yr(e):[];return r("div",{class:"recording","aria-busy":p,children:[r("div",{class:"top-bar",children:[M?r("span",{children:[r("b",{children:b(t.id)}),h&&r("span",{class:"hint",children:[" \xB7 ",ed(h.tree)]})]}):r(uc,{all:e.recordings,current:t,isJob:o.job&&(!h||g!==null),hasRanks:!!t.job&&(T||g!==null),onChoose:y}),h&&!M&&!E&&r(pc,{all:h.steps,kinds:h.step_kinds,shown:h.tree.steps,idle:h.tree.idle_steps,onChoose:P=>n({steps:P})}),h&&!M&&!E&&(h.ranges.length>0||i)&&r(ic,{all:h.ranges,chosen:i,onChoose:P=>n({rangeName:P})}),x&&lc(x,t)&&r("button",{type:"button",class:"link",onClick:()=>y(x,!!x.job),children:"Show newest"}),h&&u!==void 0&&r(Kr,{fraction:u}),r("span",{class:"spacer"}),S[0]&&r("button",{type:"button",class:"link",onClick:()=>n({ledger:S[0].id}),children:[ie(S.length,"ledger")," without a recording"]}),h&&!E&&r(Js,{isOn:o.asRecorded,reason:Ys({recordingUs:h.tree.total.recording_us,notes:f??h.tree.notes,isAlwaysAsRecorded:!!Me[o.view].isAlwaysAsRecorded,isReport:M}),onChoose:P=>n({asRecorded:P})}),_&&!E&&r(Qs,{clocks:_,onChoose:P=>n({clock:P})})]}),r("div",{class:"listing-error warning",role:"status",children:s&&!v&&b(s.message)}),h&&_?r(ut.Provider,{value:p,children:r(oc,{recording:w,rangeOfTree:l.rangeName,listing:e,job:g,ledger:C,reply:h,clocks:_,choices:o,update:n,onDiffNotes:d},`${t.id} ${o.job}`)}):c?r(We,{title:`This ${i?"range":"recording"} cannot be shown`,message:c.message,children:[r(xt,{onClick:m}),i&&r(L,{label:"Show the whole step",onClick:()=>n({rangeName:""})}),o.steps&&r(L,{label:"Show all steps",onClick:()=>n({steps:""})}),C.data&&r(L,{label:"Show the ledger",onClick:()=>n({ledger:w.ledger})})]}):r(wt,{progress:u})]})}function ed({steps:e,notes:t}){return ze(t,"no_steps")?"the whole trace":Eo(e)}var $n="p.modtime.";function Vn(e){let t=new URLSearchParams(e.replace(/^#/,"")),o=u=>t.get($n+u)??"",n=(u,m)=>u.find(f=>f===o(m)),s=u=>Jt.filter(m=>o(u).split(",").includes(m)),i=u=>/^\d{1,13}(\.\d+)?$/.test(o(u))?Number(o(u)):null,a=u=>/^\d{1,13}$/.test(o(u))?Number(o(u)):null,l=n(eo,"sort"),c=n(No,"view")??"tree",p=rd(o("range"));return{recording:o("recording"),job:o("job")==="1",ledger:o("ledger"),steps:o("steps"),rangeName:o("inRange"),clock:n(Mo,"clock")??null,asRecorded:o("asRecorded")==="1",sort:l?{by:l,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",flat:o("flat")==="1",fold:o("fold")==="1",expansion:In(o("open")),searchExpansion:In(o("searchOpen")),classExpansion:In(o("classOpen")),selected:o("selected"),phase:n(W,"phase")??null,isPhaseOfLink:o("linkPhase")==="1",arrivals:0,view:c,hidesDetails:o("details")==="0",groupBy:n(vs,"groupBy")??"name",kinds:s("kinds"),callKinds:s("callKinds"),filter:o("filter"),tableSort:o("tableSort"),openRow:o("row"),offset:Math.floor(i("offset")??0),range:c==="memory"?null:p,curveRange:c==="memory"?p:null,pick:od(o("pick")),scrollPx:i("scroll"),closedTracks:o("closed").match(/\d+/g)?.map(Number)??[],zoomedFrame:i("zoom")??0,pickedFrame:i("frame"),showsPath:o("path")==="1",base:o("base"),device:o("device"),memoryTable:n(ks,"memory")??"modules",memoryDepth:a("depth"),unfoldsMemory:o("unfold")==="1",checkpoint:o("checkpoint"),batchFactor:i("batch")||null,fit:o("fit"),moment:i("moment"),peakTflops:Qt(i("peak")),peakGbps:Qt(i("gbps"))}}function dc(e,t){let o={recording:t.recording,job:t.job&&"1",ledger:t.ledger,steps:t.steps,inRange:t.rangeName,clock:t.clock,asRecorded:t.asRecorded&&"1",sort:t.sort?.by,order:t.sort?.ascending&&"ascending",search:t.search,focus:t.focus,group:t.byClass&&"class",flat:t.flat&&"1",fold:t.fold&&"1",open:Fn(t.expansion),searchOpen:Fn(t.searchExpansion),classOpen:Fn(t.classExpansion),selected:t.selected,phase:t.phase,linkPhase:t.isPhaseOfLink&&"1",view:t.view!=="tree"&&t.view,details:t.hidesDetails&&"0",groupBy:t.groupBy!=="name"&&t.groupBy,kinds:t.kinds.join(),callKinds:t.callKinds.join(),filter:t.filter,tableSort:t.tableSort,row:t.openRow,offset:t.offset>0&&String(t.offset),range:fc(t.view==="memory"?t.curveRange:t.range),pick:t.pick&&td(t.pick),scroll:t.scrollPx?.toFixed(0),closed:t.closedTracks.join(),zoom:t.zoomedFrame>0&&String(t.zoomedFrame),frame:t.pickedFrame?.toString(),path:t.showsPath&&"1",base:t.base,device:t.device,memory:t.memoryTable!=="modules"&&t.memoryTable,depth:t.memoryDepth?.toString(),unfold:t.unfoldsMemory&&"1",checkpoint:t.checkpoint,batch:t.batchFactor?.toString(),fit:t.fit,moment:t.moment?.toFixed(3),peak:t.peakTflops?.toString(),gbps:t.peakGbps?.toString()},n=(e.slice(1)||"modtime").split("&").filter(i=>!i.startsWith($n)),s=Object.entries(o).flatMap(([i,a])=>a?[new URLSearchParams({[$n+i]:a}).toString().replaceAll("+","%20")]:[]);return`#${[...n,...s].join("&")}`}function Fn({rows:e,subtrees:t}){let o=(n,s,i)=>[...n].map(([a,l])=>`${l?s:i}:${a.replace(/[%,]/g,encodeURIComponent)}`);return[...o(t,"O","C"),...o(e,"o","c")].join(",")}function In(e){let[t,o]=[new Map,new Map];for(let n of e.split(",")){let s=n.slice(0,2),i=n.slice(2).replace(/%25|%2C/g,decodeURIComponent);(s==="o:"||s==="c:")&&t.set(i,s==="o:"),(s==="O:"||s==="C:")&&o.set(i,s==="O:")}return{rows:t,subtrees:o}}function td(e){return e==="first match"?"first":"call"in e?String(e.call):[fc(e.span),...e.lane===void 0?[]:[e.lane]].join()}function od(e){if(e==="first")return"first match";if(/^\d{1,13}$/.test(e))return{call:Number(e)};let[,t,o,n]=/^(\d{1,13}\.\d+),(\d{1,13}\.\d+)(?:,(\d{1,9}))?$/.exec(e)??[];return t?{span:[Number(t),Number(o)],...n&&{lane:Number(n)}}:null}function fc(e){return e?.map(t=>t.toFixed(3)).join()}function rd(e){let[t=NaN,o=NaN]=e.split(",").map(Number);return Math.abs(t)<1e14&&o<1e14&&t<o?[t,o]:null}var nd=300,hc=-1/0;function gc(e,t){let[o,n]=A(()=>Vn(Pe.location.hash)),s=V(o),i=l=>n(s.current=l);z(()=>{let l=({newURL:c})=>kt()&&i(Vn(new URL(c).hash));return Pe.addEventListener("hashchange",l),()=>Pe.removeEventListener("hashchange",l)},[]),z(()=>{let c=setTimeout(()=>Un("replaceState",{...s.current,...!s.current.recording&&{recording:e,job:t}}),hc+nd-performance.now());return()=>clearTimeout(c)},[o,e,t]);let a=Xe(l=>{let[c,p]=[s.current,ws(s.current,l)];xs(c,p)&&(Un("replaceState",c),Un("pushState",p)),i(p)},[]);return[o,a]}function Un(e,t){let{history:o,location:n}=Pe;if(!kt()||n.protocol==="about:")return;let s=new URL(dc(n.hash,t),n.href);s.href!==n.href&&(o[e](o.state,"",s),hc=performance.now())}function bc(e){let t=e.length<3?0:Math.min(...e.slice(-3));return Math.min(Math.max(50*t,5e3),12e4)}function _c(){let[e,t]=id(),{data:o,error:n,isLoading:s}=Ye(Ss,[e]),i=V(0),a=V([]);return z(()=>{if(M)return;if(s){i.current=performance.now();return}let l=performance.now()-i.current;a.current=[...a.current,l].slice(-3);let p=setInterval(()=>{!document.hidden&&kt()&&t()},bc(a.current));return()=>clearInterval(p)},[s]),{listing:o,error:n,reload:t}}function id(){let[e,t]=A(0),o=Xe(()=>t(n=>n+1),[]);return z(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[e,o]}function wc(){let{listing:e,error:t,reload:o}=_c(),n=M?void 0:e?.recordings.find(({id:m})=>m===e.default),[s,i]=gc(n?.id??"",!!n?.job);z(()=>{e?.has_diff&&!s.recording&&i({view:"diff"})},[e]);let a=t??ad(e),l=e&&js(e,s.ledger);if(l)return r(qs,{listing:e,ledger:l,choices:s,update:i,listingError:a});if(!e?.recordings.length)return a?r(We,{title:"The recordings cannot be listed",message:a.message,children:r(xt,{onClick:o})}):e?r(Xs,{listing:e}):r(wt,{});let c=!M&&s.recording||e.default,p=e.recordings.find(({id:m})=>m===c);if(!p)return r(We,{title:"This recording is not in the log directory",message:s.recording,children:[r(L,{label:"Show newest",onClick:()=>i(ct(""))}),r("select",{"aria-label":"Another recording",onChange:m=>i(ct(m.currentTarget.value)),children:[r("option",{value:"",children:"Choose another\u2026"}),e.recordings.map(({id:m,is_unreadable:f})=>r("option",{value:m,children:_t(b(m),f)},m))]})]});let u=s.recording?s.job:!!p.job;return r(mc,{listing:e,recording:p,choices:{...s,job:u},update:m=>{i({recording:p.id,job:u}),i(m)},listingError:a})}function ad(e){return e?.problems.length?new Error(e.problems.join(" ")):void 0}var xc=`.canvas {
  position: relative;
  flex: 1;
  min-height: 120px;
  border-top: 1px solid var(--line);
}
.canvas > [role="application"] {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
}
/* A canvas is busy for as long as it is dragged, so it must not fade. */
.canvas[aria-busy="true"]::after {
  content: "";
  position: absolute;
  inset: -2px 0 auto;
  height: 3px;
  background: repeating-linear-gradient(to right, var(--accent) 0 24px, transparent 0 40px);
  animation: appear 0s 250ms backwards;
  pointer-events: none;
}
.canvas canvas {
  position: sticky;
  top: 0;
  display: block;
  touch-action: pan-y;
}
.hover {
  position: absolute;
  max-width: 45%;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.hover b {
  display: block;
}
/* Its height is fixed, so that picking a box does not move the others. */
.picked {
  align-content: center;
  height: 76px;
  overflow: auto;
}
.picked code {
  flex-basis: 100%;
  max-height: 36px;
  overflow: auto;
  line-height: 18px;
  overflow-wrap: anywhere;
}
.picked .button {
  height: 26px;
  border: 1px solid var(--border);
}

.step-bars {
  display: grid;
  gap: 6px;
}
.step-bars b {
  color: var(--text);
}
.bars {
  display: flex;
  gap: min(4px, 0.2%);
  height: var(--bars-height, 130px);
}
.bars button {
  opacity: 1;
  display: flex;
  flex: 1;
  align-items: end;
  min-width: 0;
}
.bars button:enabled:hover {
  background: var(--hover);
}
.bars .outlier {
  box-shadow: 0 3px var(--danger);
  color: var(--danger);
}
.stack {
  display: flex;
  flex-direction: column-reverse;
  width: 100%;
  height: max(var(--share) * 100%, 1px);
  overflow: hidden;
  border-radius: 2px;
}
.stack > span {
  background: var(--colour);
}
.bars.rows {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0 10px;
  height: auto;
}
.rows button {
  display: grid;
  grid-column: span 3;
  grid-template-columns: subgrid;
  align-items: center;
  height: 24px;
  box-shadow: none;
  text-align: left;
  white-space: nowrap;
}
.rows .outlier {
  box-shadow: none;
}
.rows .stack {
  flex-direction: row;
  width: calc(var(--share) * 100%);
  height: 14px;
}
.rows .quantity {
  text-align: right;
}
.step-bars .legend {
  margin: 0;
}
`;var yc=`:root {
  color-scheme: light;
  --background: #ffffff;
  --surface: #f6f7f9;
  --hover: #f0f2f5;
  --selected: #e4eefb;
  --line: #e2e5ea;
  --border: #c9ced6;
  --text: #1c2128;
  --muted: #555e6b;
  --accent: #1760b8;
  --danger: #b3261e;
  --success: #106b4f;
  --hot: #e5484d;
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --sync: #b5476f;
  --outside: #a3abb7;
  --data: #e2b52c;
  --optimizer: #d9679b;
  --compute: #4b5f7d;
  --copy: var(--recompute);
  --host: #d4573b;
  --gap: #45b8d9;
  --unexplained: #9c9420;
  --shadow: 0 6px 24px rgb(0 0 0 / 16%);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root.dark {
  color-scheme: dark;
  --background: #303030;
  --surface: #383838;
  --hover: #3c3c3c;
  --selected: #31435a;
  --line: #454545;
  --border: #5e5e5e;
  --text: #f0f0f0;
  --muted: #c0c3c8;
  --accent: #94c2ff;
  --danger: #ffb4ab;
  --success: #7fdcbc;
  --hot: #e5484d;
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --sync: #dc7799;
  --outside: #858b94;
  --data: #e0bb4a;
  --optimizer: #e482ae;
  --compute: #a9bcd9;
  --host: #ee7a5f;
  --gap: #2aa3c7;
  --unexplained: #c4bc4a;
  --shadow: 0 6px 24px rgb(0 0 0 / 50%);
}
* {
  box-sizing: border-box;
}
html,
body,
main {
  height: 100%;
  margin: 0;
}
body {
  background: var(--background);
  color: var(--text);
  font:
    13px/1.4 Roboto,
    system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
}
h1,
h2,
h3,
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
b,
strong {
  font-weight: 500;
}
ul {
  list-style: none;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
code,
pre,
kbd {
  font: 12px/1.6 var(--mono);
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
  text-align: center;
}
mark {
  border-radius: 2px;
  background: var(--mark);
  color: var(--text);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.unseen {
  position: absolute;
  clip-path: inset(50%);
}
.tooltips-closed [role="tooltip"] {
  visibility: hidden !important;
  transition: none !important;
}
.spacer {
  flex: 1;
}
.unit,
.zero {
  color: var(--muted);
}
.forward {
  --colour: var(--forward);
}
.backward {
  --colour: var(--backward);
}
.recompute {
  --colour: var(--recompute);
}
.communication {
  --colour: var(--communication);
}
.sync {
  --colour: var(--sync);
}
.data {
  --colour: var(--data);
}
.optimizer {
  --colour: var(--optimizer);
}
.compute {
  --colour: var(--compute);
}
.copy {
  --colour: var(--copy);
}
.host {
  --colour: var(--host);
}
.gap {
  --colour: var(--gap);
}
.unexplained {
  --colour: var(--unexplained);
}
.before_recording {
  --colour: var(--border);
}
.idle {
  --colour: var(--line);
}
.outside,
.other,
.self {
  --colour: var(--outside);
}
.phase-bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 2px;
}
.phase-bar > span {
  background: var(--colour);
}
`;var vc=`.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border-radius: 6px;
  white-space: nowrap;
}
.button .icon {
  color: var(--muted);
}
a.button {
  color: inherit;
  text-decoration: none;
}
.button:hover:not(:disabled) {
  background: var(--hover);
}
.button[aria-pressed="true"]:enabled,
.button[aria-pressed="true"] .icon,
.switch [aria-pressed="true"] {
  background: var(--selected);
  color: var(--accent);
}
.link {
  color: var(--accent);
  text-align: left;
}
.link:hover {
  text-decoration: underline;
}

.picker {
  display: flex;
  align-items: center;
  gap: 8px;
}
.picker > label {
  color: var(--muted);
}
select,
.select {
  min-width: 64px;
  max-width: 260px;
  height: 30px;
  padding: 0 26px 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  appearance: none;
  background: var(--background) no-repeat right 6px center / 16px;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M5 6.5l3 3 3-3' fill='none' stroke='%23888f99' stroke-width='1.5'/%3E%3C/svg%3E");
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}

.switch {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--background);
}
.switch button {
  height: 28px;
  padding: 0 14px;
  font-weight: 500;
}

.search {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 280px;
  height: 30px;
  margin-right: 8px;
  padding: 0 6px 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  color: var(--muted);
  white-space: nowrap;
}
.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.search input {
  flex: 1;
  min-width: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
}
.search ::placeholder {
  color: var(--muted);
}

progress {
  width: 160px;
  height: 6px;
  overflow: hidden;
  border: 0;
  border-radius: 3px;
  appearance: none;
  background: var(--line);
}
.loading progress {
  width: 320px;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--forward);
  transition: width 400ms linear;
}
progress::-moz-progress-bar {
  background: var(--forward);
}
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
.pager {
  display: flex;
  align-items: center;
  gap: 6px;
}
.pager input {
  width: 64px;
  height: 30px;
  padding: 0 6px;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: none;
}
`;var kc=`.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.warning {
  color: var(--danger);
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 22px;
  margin-top: 9px;
  color: var(--muted);
}
.swatch::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 2px;
  background: var(--colour);
}
.legend .quantity {
  margin-left: 2px;
  color: var(--text);
  font-weight: 500;
}

.verdict {
  overflow-wrap: anywhere;
}
.verdict > span {
  margin-right: 6px;
  font-size: 14px;
}
.verdict small {
  display: inline-block;
  font-size: 12px;
}

.notes {
  gap: 2px 24px;
  padding-block: 3px 0;
  color: var(--muted);
}
.notes li {
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;
}
.notes .icon {
  margin-top: 1px;
}
.toolbar {
  gap: 4px 2px;
  padding-block: 10px;
}
.hint {
  color: var(--muted);
}

.notice {
  display: grid;
  gap: 14px;
  width: min(680px, 100%);
  margin: 0 auto;
  padding: 14vh 20px 0;
  font-size: 14px;
}
.notice :is(h1, h2, .title) {
  font-size: 22px;
  font-weight: 500;
}
.notice pre,
.notice .cause {
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font: 13px/1.7 var(--mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice h2,
.fused {
  overflow-wrap: anywhere;
}
.fused li {
  padding-top: 6px;
}
.notice .notes {
  padding: 0;
}
.notice .button {
  margin-right: 8px;
  border: 1px solid var(--border);
}
/* A quick answer should not flash a message first. */
.loading {
  color: var(--muted);
  justify-items: center;
  animation: appear 0s 250ms backwards;
}
.loading .title {
  font: inherit;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
.answer {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
/* A quick answer should not make the old one flicker first. */
.answer[aria-busy="true"],
.recording[aria-busy="true"] > :not(.top-bar, .view-bar, .notice, dialog) {
  opacity: 0.5;
  transition: opacity 0s 250ms;
}
/* What is around it has faded already. */
.answer[aria-busy="true"] .answer,
.recording[aria-busy="true"] > * .answer {
  opacity: 1;
}
.toolbar.spaced {
  gap: 6px 10px;
}
.toolbar.spaced .search {
  width: 190px;
  margin: 0;
}
.toolbar.spaced .switch button {
  padding: 0 9px;
  font-weight: 400;
}
.answer > .notes {
  padding-block: 0 8px;
}
.figures {
  display: grid;
  grid-template-columns: minmax(74px, max-content) 1fr;
  gap: 2px 8px;
}
.figures dt {
  color: var(--muted);
  white-space: nowrap;
}
.headline {
  display: grid;
  flex: none;
  gap: 6px;
  padding: 4px 20px 8px;
  overflow-wrap: anywhere;
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
  align-items: start;
  gap: 28px 48px;
  max-width: 1500px;
  padding: 18px 20px;
}
.columns > div {
  display: grid;
  gap: 28px;
}
.columns section {
  display: grid;
  gap: 8px;
}
.columns h2 {
  font-size: 15px;
  font-weight: 500;
}
.columns .phase-bar {
  height: 14px;
}
.columns .legend {
  margin: 0;
}
.columns .notes {
  padding: 4px 0 0;
}
.columns .notice {
  padding: 20px 0;
  font-size: 13px;
}
.columns .notice .title {
  font-size: 13px;
}
`;var Tc=`.empty {
  flex: 1;
  padding: 40px 20px;
  border-top: 1px solid var(--line);
  color: var(--muted);
  text-align: center;
}
.table {
  flex: 1;
  min-height: 100px;
  overflow: auto;
  border-top: 1px solid var(--line);
  container-type: inline-size;
  scroll-padding-top: 34px;
}
.table table {
  width: 100%;
  border-spacing: 0;
}
.table :is(th, td) {
  height: 28px;
  padding: 0 8px;
  background: var(--background);
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.table tr > :last-child {
  padding-right: 20px;
}
.table .text {
  text-align: left;
}
.table thead th {
  position: sticky;
  top: 0;
  z-index: 2;
  height: 32px;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.table thead th:first-child {
  left: 0;
  z-index: 3;
  width: 30%;
  min-width: 190px;
  padding-left: 36px;
}
.table thead [aria-sort],
.table thead button:hover {
  color: var(--text);
}
.table thead .icon {
  position: absolute;
  top: 8px;
  width: 11px;
}
.table tbody th {
  position: sticky;
  left: 0;
  z-index: 1;
  max-width: 0;
  padding-left: calc(16px + var(--depth) * 14px);
}
.table tbody th button {
  display: flex;
  align-items: center;
  gap: 4px;
  max-width: 100%;
}
.table tbody th button:not(:has(.icon)) {
  padding-left: 20px;
}
.table tbody th .icon {
  color: var(--muted);
}
.table tbody th span,
.clipped {
  overflow: hidden;
  text-overflow: ellipsis;
}
.clipped {
  display: block;
}
/* Figures get all the room that they need, and the text columns share the rest. */
.table td:has(> .clipped) {
  width: 12%;
  min-width: 96px;
  max-width: 0;
}
.table td:has(> .clipped.path) {
  width: 20%;
  min-width: 120px;
}
.clipped.path {
  direction: rtl;
}
.table .entry {
  cursor: pointer;
}
.table .entry:hover > * {
  background: var(--hover);
}
.table .entry:has([aria-expanded="true"]) > * {
  background: var(--selected);
}
.table .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}
.table .size .unit {
  width: 23px;
}
.meter {
  display: inline-block;
  width: 54px;
  padding: 1px 4px;
  border-radius: 3px;
  background: linear-gradient(to left, var(--selected) calc(var(--share) * 100%), transparent 0);
}
.table .opened > td {
  padding: 0;
  background: var(--surface);
  text-align: left;
  white-space: normal;
}
.opened > td > div {
  position: sticky;
  left: 0;
  display: grid;
  justify-items: start;
  gap: 6px;
  width: 100cqw;
  padding: 10px 20px 12px 36px;
  overflow-wrap: anywhere;
}
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.opened code:empty {
  display: none;
}
.more {
  position: sticky;
  left: 0;
  padding: 10px 36px;
}
.totals,
.picked {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 24px;
  min-height: 39px;
  padding: 4px 20px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.totals {
  color: var(--muted);
}
.totals b {
  color: var(--text);
}
`;var Cc=`.memory-chart {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
.memory-chart .predicted::before {
  height: 2px;
  margin-bottom: 3px;
  background: var(--text);
}
.memory-chart .legend {
  margin: 2px 20px 8px;
}
`;var Rc=`.detail .notes {
  padding: 4px 0 0;
}
.detail {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: clamp(280px, 25%, 440px);
  padding: 2px 16px 16px;
  overflow: auto;
  border: solid var(--line);
  border-width: 1px 0 0 1px;
  overflow-wrap: anywhere;
}
.detail > *,
.detail .answer {
  flex: none;
}
.detail header {
  display: flex;
  align-items: center;
  margin-right: -10px;
}
.detail h2 {
  flex: 1;
  font-size: 15px;
  font-weight: 500;
}
.detail h2.owner {
  flex: none;
  margin-top: 8px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.code-figures {
  display: grid;
  justify-items: start;
  gap: 6px;
}
.code-figures .button {
  border: 1px solid var(--border);
}
.detail h3 {
  margin-top: 12px;
  font-size: 13px;
  font-weight: 500;
}
.detail code {
  display: block;
  color: var(--muted);
  font-size: 11px;
  white-space: pre-wrap;
}
.detail .bars {
  --bars-height: 56px;
}
.detail .legend {
  gap: 2px 14px;
}
.held-up .legend {
  margin-top: 2px;
}
.what-if .question {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
}
.what-if .switch button {
  height: 24px;
  padding: 0 10px;
}
.what-if .switch button + button {
  border-left: 1px solid var(--border);
}
.what-if .answer {
  gap: 4px;
  margin-top: 8px;
  padding: 8px 10px;
  border-radius: 6px;
  background: var(--surface);
}
.what-if .gain {
  display: inline-block;
}
.what-if .notes {
  padding: 0;
}
.what-if :is(small, .notes) {
  font-size: 12px;
}
.causes {
  display: grid;
  gap: 4px;
}
.causes h3 {
  margin-top: 16px;
  padding-bottom: 3px;
  border-bottom: 2px solid var(--colour);
}
.causes table {
  width: 100%;
  border-spacing: 0 1px;
  font-size: 12px;
}
.causes caption {
  padding: 2px 0;
  color: var(--muted);
  text-align: left;
}
.causes caption .link {
  float: right;
}
.causes th {
  width: 100%;
  max-width: 0;
  padding: 1px 4px;
  overflow: hidden;
  background: linear-gradient(
    to right,
    color-mix(in srgb, var(--colour) 22%, transparent) calc(var(--share) * 100%),
    transparent 0
  );
  font-weight: 400;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.causes td {
  padding-left: 8px;
  text-align: right;
  white-space: nowrap;
}
.causes td:last-child {
  min-width: 58px;
}
.detail .notice {
  padding: 20px 0;
  font-size: 13px;
}
.detail .notice .title {
  font-size: 13px;
}
.detail .loading progress {
  width: 100%;
}
.causes th .link {
  display: block;
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
}
`;var Sc=`.slower {
  color: var(--danger);
}
.faster {
  color: var(--success);
}
select.wide {
  max-width: min(560px, 70vw);
}
.answer > .headline:first-child {
  padding-top: 8px;
}
.measures {
  display: flex;
  flex-wrap: wrap;
  gap: 0 40px;
  font-size: 18px;
}
.measures .hint:not([title]) {
  font-size: 13px;
}
.headline ol {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 16px;
  margin: 0;
  padding: 0;
}
.headline li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
}
`;var Pc=`.finding .button {
  height: 26px;
  border: 1px solid var(--border);
}
.finding {
  display: grid;
  gap: 6px;
  margin-bottom: 12px;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--data);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.finding :is(header, footer) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
}
.finding h3 {
  flex: 1 1 auto;
  font-size: 14px;
  font-weight: 500;
}
.finding .overlap {
  font-size: 12px;
}
.leads {
  margin-top: 8px;
  overflow-wrap: anywhere;
}
.leads ol {
  margin: 4px 0 0;
  padding-left: 20px;
}
`;var Lc=`.launches {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.launches > div {
  max-height: 240px;
  overflow: auto;
}
`;var Ec=`.ledger {
  flex: 1;
  overflow: auto;
}
.ledger > header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 20px;
  padding: 10px 20px 0;
}
.ledger .outdated {
  padding: 4px 20px 0;
  overflow-wrap: anywhere;
}
.ledger .columns {
  grid-template-columns: minmax(0, 1fr);
  row-gap: 20px;
  padding-top: 14px;
}
@media (width >= 960px) {
  .ledger .columns {
    grid-template-columns: minmax(380px, 2fr) minmax(0, 3fr);
  }
}
.ledger h2 .hint {
  margin-left: 6px;
  font-size: 13px;
  font-weight: 400;
}
.command {
  padding: 1px 5px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
  color: var(--text);
  white-space: nowrap;
  user-select: all;
}

.not-the-job {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  padding: 3px 20px;
  border-bottom: 1px solid var(--line);
  color: var(--muted);
  font-size: 12px;
}
.not-the-job .command {
  padding-block: 0;
  font-size: 11px;
}

.kinds-of-time {
  width: 100%;
  border-spacing: 0;
}
.kinds-of-time :is(th, td) {
  height: 24px;
  padding: 0;
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.kinds-of-time th:first-child {
  text-align: left;
}
.kinds-of-time thead th {
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.kinds-of-time tfoot :is(th, td) {
  border-top: 1px solid var(--line);
  font-weight: 500;
}
.kinds-of-time .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}

/* Without a chart of memory beside them, the findings have the whole width. */
.job-findings:last-child {
  grid-column: 1 / -1;
}
.job-findings ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(440px, 100%), 1fr));
  column-gap: 12px;
}
.job-findings .finding {
  align-content: start;
}

.ledger .mean {
  --colour: color-mix(in srgb, var(--forward) 60%, var(--background));
}
.ledger .longest {
  --colour: var(--accent);
}
.ledger .usual {
  --colour: var(--text);
}
.ledger .recorded {
  --colour: var(--backward);
}
.ledger .swatch.usual::before {
  width: 14px;
  height: 0;
  border-top: 2px dashed var(--colour);
  border-radius: 0;
  background: none;
  vertical-align: middle;
}
.job-chart {
  position: relative;
}
.job-chart svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}
.job-chart :is(path, rect) {
  fill: var(--colour, none);
}
.job-chart text {
  fill: var(--muted);
  font-size: 11px;
}
.job-chart .level path {
  stroke: var(--line);
}
.job-chart .level text {
  text-anchor: end;
}
.job-chart .tick path,
.job-chart .cursor {
  stroke: var(--muted);
}
.job-chart .tick text {
  text-anchor: middle;
}
.job-chart .usual {
  stroke: var(--colour);
  stroke-dasharray: 4 3;
  stroke-width: 1.5;
}
.job-chart .recorded rect {
  opacity: 0.2;
}
.job-chart .area {
  fill: var(--compute);
  opacity: 0.22;
}
.job-chart .line {
  stroke: var(--compute);
  stroke-linecap: round;
  stroke-width: 2;
}
`;var Nc=`.budget {
  flex: none;
  padding: 0 20px 8px;
  overflow-wrap: anywhere;
}
.budget .phase-bar {
  height: 12px;
}
.budget .legend {
  margin-top: 5px;
}
.out-of-memory {
  padding: 0 20px 8px;
  font-size: 14px;
  overflow-wrap: anywhere;
}
.curve-and-answer {
  display: flex;
  flex: none;
  height: clamp(190px, 34vh, 360px);
}
.curve-and-answer:has(.fit-answer) {
  height: clamp(190px, 42vh, 420px);
}
.fit-question.toolbar {
  gap: 6px 18px;
  padding-block: 2px 8px;
}
.fit-question label {
  display: flex;
  align-items: center;
  gap: 8px;
  color: var(--muted);
}
.fit-question input {
  width: 150px;
  height: 28px;
  padding: 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: none;
  color: var(--text);
}
.fit-question input[type="number"] {
  width: 70px;
}
.fit-question ::placeholder {
  color: var(--muted);
}
.fit-answer {
  display: grid;
  flex: none;
  align-content: start;
  gap: 5px;
  width: min(620px, 46%);
  padding: 8px 20px;
  overflow-y: auto;
  border: 0 solid var(--line);
  border-width: 1px 0 0 1px;
  overflow-wrap: anywhere;
}
.fit-answer pre {
  margin: 0;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--surface);
  line-height: 1.4;
  white-space: pre-wrap;
  user-select: all;
}
.fit-answer .notes {
  padding: 0;
}
`;var Mc=`.overview {
  flex: 1;
  overflow: auto;
}
.overview > .verdict {
  padding: 14px 20px 0;
}
`;var Ac=`.headline .button {
  height: 26px;
  margin-left: 8px;
  border: 1px solid var(--border);
  color: var(--text);
}

.ranks {
  padding: 12px 0 24px;
  overflow: auto;
}
.ranks h2 {
  font-size: 15px;
  font-weight: 500;
}
.ranks > h2,
.ranks > section:not(.headline) > h2 {
  padding: 18px 20px 6px;
}
.ranks h2 .hint {
  margin-left: 8px;
  font-size: 13px;
  font-weight: 400;
}
.ranks .table {
  min-height: 0;
  max-height: 320px;
}
.ranks .table thead th:first-child {
  width: auto;
}
.heat-map {
  display: grid;
  grid-template-columns: fit-content(28%) 1fr;
  gap: 12px;
  padding: 0 20px;
}
.heat-map ol {
  min-width: 0;
  margin: 0;
  padding: var(--ruler) 0 0;
  list-style: none;
}
.heat-map li {
  display: flex;
  justify-content: flex-end;
  height: var(--row);
  overflow: hidden;
  white-space: nowrap;
}
.heat-map .canvas {
  min-height: 0;
  border: 0;
}
.heat-map .hover {
  z-index: 4;
}
`;var Oc=`.roofline {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  overflow: auto;
}
.roofline > section {
  padding: 4px 20px 10px;
}
.roofline .table {
  min-height: 150px;
}
.roof-plots {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 32px;
}
.roof-plot {
  flex: 1 1 340px;
  min-width: 0;
  margin: 0;
}
.roof-plot figcaption {
  margin-bottom: 6px;
  font-weight: 600;
}
.roof-plot svg {
  display: block;
}
.roof-plot text {
  fill: var(--muted);
  font-size: 11px;
  pointer-events: none;
}
.roof-plot .name {
  fill: var(--text);
  stroke: var(--background);
  stroke-width: 3px;
  paint-order: stroke;
}
.roof-plot .tick line {
  stroke: var(--line);
}
.roof-plot polyline {
  fill: none;
  stroke: var(--text);
  stroke-width: 1.5px;
}
.roof-plot circle {
  fill: var(--dot);
  fill-opacity: 0.55;
  stroke: var(--dot);
  cursor: pointer;
}
.roof-plot circle:hover {
  fill-opacity: 1;
}
.roofline .compute {
  --dot: var(--compute);
}
.roofline .memory {
  --dot: var(--communication);
}
.roofline .key::before {
  content: "\u25CF ";
  color: var(--dot);
}
`;var Fc=`.path-legend {
  margin: 0;
  padding: 0 20px 8px;
}
.toolbar.spaced.timeline-tools {
  column-gap: 2px;
}
.timeline-tools .button {
  padding: 0 6px;
}
.toolbar.spaced.timeline-tools .search {
  width: 176px;
}
.timeline-tools > .hint,
.matches > span {
  padding: 0 8px;
  white-space: nowrap;
}
.matches {
  display: flex;
  align-items: center;
}
.all-ranks-hint {
  margin: 0;
  padding: 0 20px 8px;
}
`;var Ic=`.grid {
  /* A deep tree indents less, to leave room for its names. */
  --indent: clamp(4px, 10cqw / var(--deepest), 16px);
  display: grid;
  flex: 1;
  grid-template-columns: minmax(min-content, 1fr);
  grid-template-rows: 32px max-content 32px;
  min-height: 120px;
  overflow: auto;
  overflow-anchor: none;
  border-top: 1px solid var(--line);
}
.grid[aria-activedescendant]:focus-visible {
  outline: 0;
}
.body {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: var(--columns);
  padding-right: 12px;
  background: var(--background);
}
/* Names stay in sight when a narrow window scrolls sideways. */
.row .cell.name {
  position: sticky;
  left: 0;
  z-index: 1;
  border-left: 12px solid transparent;
  background: inherit;
}
.body .row {
  position: absolute;
  inset-inline: 0;
  height: var(--row-height);
  cursor: default;
  user-select: none;
}
.body .row:hover {
  background: var(--hover);
}
.body .row[aria-selected="true"] {
  background: var(--selected);
}
.grid:focus .row[aria-selected="true"] .name {
  border-image: linear-gradient(to right, var(--accent) 3px, transparent 0) 0 0 0 12 / 0 0 0 12px;
}
.row.kind-outside[aria-level="1"]:not([aria-posinset="1"]) {
  border-top: 1px solid var(--line);
}
.header,
.footer {
  position: sticky;
  z-index: 2;
  font-weight: 500;
}
.header {
  top: 0;
  z-index: 3;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
}
.footer {
  bottom: 0;
  border-top: 1px solid var(--border);
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  padding: 0 8px;
  white-space: nowrap;
}
.cell:is(.name, .share, .self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-start;
}
.cell.total {
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.covered,
.cell.reason,
.never-ran {
  color: var(--muted);
}
/* In a narrow column, it must fit on the two lines that a row has room for. */
.cell.reason:is(.forward, .backward) {
  padding-right: 0;
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
}
.kind-part .label,
.kind-gathered .label {
  color: var(--muted);
  font-style: italic;
}
.kind-range .label,
.kind-function .label {
  font-style: italic;
}
.name .kind {
  flex: none;
  margin-right: 6px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
}
.kind-range .kind {
  border-color: var(--accent);
  color: var(--accent);
}
.cell.spanning {
  justify-content: flex-start;
}
.cell .quantity {
  flex: none;
  min-width: 58px;
  text-align: right;
}
.cell .unit {
  display: inline-block;
  width: 17px;
  text-align: left;
  font-size: 12px;
  font-weight: 400;
}
.cell:is(.parameters, .flops, .rate) .quantity {
  min-width: 0;
}
.cell:is(.parameters, .flops, .rate) .unit {
  width: 11px;
}
.fill {
  width: calc(var(--share) * (100% - 64px));
  height: 8px;
  margin-left: 6px;
  border-radius: 2px;
  background: var(--colour);
}
.cell.critical {
  isolation: isolate;
}
/* It lies behind the figure, so it keeps its room when the other bars give way. */
.held {
  position: absolute;
  inset: 5px auto 5px 6px;
  z-index: -1;
  width: calc(var(--share) * (100% - 8px));
  border-radius: 2px;
  background: color-mix(in srgb, var(--hot) 24%, transparent);
}
.percentage {
  flex: none;
  width: 44px;
  text-align: right;
}
.cell .phase-bar {
  flex: 1;
  margin-left: 10px;
}

.body .name {
  padding-left: 0;
  overflow: hidden;
}
/* One guide line for each ancestor. */
.body .name::before {
  content: "";
  flex: none;
  align-self: stretch;
  width: min(var(--depth) * var(--indent), 60%);
  background: linear-gradient(
      to right,
      transparent 75%,
      var(--line) 0 calc(75% + 1px),
      transparent 0
    )
    0 0 / var(--indent);
}
.twisty {
  display: grid;
  flex: none;
  align-self: stretch;
  place-items: center;
  width: 25px;
  color: var(--muted);
}
[aria-expanded] .twisty {
  cursor: pointer;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
/* The end of a path says more than its start. */
.label.path {
  direction: rtl;
}
[aria-expanded] .label {
  font-weight: 500;
}
/* It gets only the room that the label leaves. */
.class-name {
  flex: 1 1 0;
  max-width: max-content;
}
.rest {
  flex: none;
}
.class-name,
.rest {
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count,
.stands-out {
  flex: none;
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
}
.stands-out {
  border-color: var(--hot);
  color: var(--text);
}

.header button {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 3px;
  height: 100%;
}
.header :is(.self, .forward, .backward, .recompute, .communication) button {
  min-width: 58px;
}
.header button:hover,
.header [aria-sort] {
  color: var(--text);
}
.header .icon {
  order: 1;
  width: 13px;
  margin-right: -16px;
}
.header [role="tooltip"] {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
  visibility: hidden;
}
.header .name [role="tooltip"] {
  right: auto;
  left: 0;
}
.header button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}

[data-phase="forward"] .self {
  --colour: var(--forward);
}
[data-phase="backward"] .self {
  --colour: var(--backward);
}
[data-phase="recompute"] .self {
  --colour: var(--recompute);
}

/* Without bars, figures and titles line up on the right. */
.tight .fill {
  display: none;
}
.tight .cell:is(.self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-end;
}
.tight .cell.reason {
  line-height: 1;
  white-space: normal;
}
`;var $c=`.divider {
  height: 18px;
  margin: 0 2px;
  border-left: 1px solid var(--line);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(200px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 6px 20px 2px;
}
.step-summary h1 {
  font-size: 20px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 14px;
}
.step-summary small {
  display: block;
  max-width: 50vw;
  overflow-wrap: anywhere;
  color: var(--muted);
  font-size: 12px;
  font-weight: 400;
}
.step-time {
  margin: 0;
  font-size: 12px;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 10px;
  margin-top: 4px;
  border-radius: 4px;
}
.step-summary .legend {
  column-gap: 14px;
  margin-top: 5px;
  font-size: 12px;
}
.toolbar.tree-tools {
  padding-block: 4px;
}
.tree-tools .search {
  flex: 1 0 150px;
  max-width: 280px;
  margin-right: 4px;
}
.tree-tools .button {
  padding: 0 7px;
}
.tree-tools .pager input {
  width: 52px;
}
.step-summary + .verdict {
  padding: 2px 20px 0;
}
.step-summary ~ .notes {
  font-size: 12px;
}
.trail {
  padding-top: 0;
}
.trail button + button::before {
  content: "\u203A" / "";
  display: inline-block;
  margin: 0 8px;
  color: var(--muted);
}
.trail [aria-current] {
  color: var(--text);
  font-weight: 500;
}
.selection-bar {
  flex: none;
  min-height: 39px;
  padding-block: 4px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.selection-bar code {
  flex: 1;
  overflow-wrap: anywhere;
}
.earlier {
  padding: 6px 20px;
  border-top: 1px solid var(--line);
}
.earlier b {
  color: var(--text);
}
.tree-and-detail {
  display: flex;
  flex: 1;
  min-height: 120px;
}
.tree {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  container-type: inline-size;
}
@media (width < 1000px) {
  .tree-and-detail {
    flex-direction: column;
  }
  .tree-and-detail:has(.detail) {
    min-height: 560px;
  }
  .tree {
    min-height: 0;
  }
}
@media (width < 1000px) {
  .detail {
    width: auto;
    height: 260px;
  }
}
`;var Vc=`#step-list,
#range-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  width: max-content;
  min-width: 180px;
  max-height: 60vh;
  margin: 0;
  padding: 6px;
}
#step-list > div {
  display: flex;
  padding: 0 10px 0 6px;
  border-radius: 6px;
}
#step-list > div:hover {
  background: var(--hover);
}
#step-list label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 28px;
  padding-right: 12px;
  white-space: nowrap;
  accent-color: var(--accent);
}
#range {
  max-width: 180px;
}
#range-list {
  width: 340px;
  margin: 0;
  padding: 6px;
}
#range-list .search {
  width: auto;
  margin: 0 0 6px;
}
#range-list ul {
  max-height: 50vh;
  overflow: auto;
}
#range-list button {
  width: 100%;
  padding: 5px 8px;
  border-radius: 6px;
  text-align: left;
  overflow-wrap: anywhere;
}
#range-list button:hover {
  background: var(--hover);
}
#range-list [aria-current="true"] {
  background: var(--selected);
  color: var(--accent);
}
#range-list p:not(:empty) {
  padding: 5px 8px;
}

dialog[open] {
  display: grid;
  grid-template-columns: 340px minmax(260px, 440px);
  gap: 32px;
  padding: 22px 28px;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
dialog form {
  position: absolute;
  top: 12px;
  right: 12px;
}
dialog h2 {
  margin-bottom: 10px;
  font-size: 15px;
  font-weight: 500;
}
dialog p,
dialog dd {
  color: var(--muted);
}
dialog p {
  margin-bottom: 8px;
}
dialog dl > div {
  display: grid;
  grid-template-columns: 116px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
}
.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar {
  gap: 8px 20px;
  padding-block: 5px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
/* The cycle's date is cut short, and then the names, so that the bar needs no second line. */
@media (width >= 1200px) {
  .top-bar {
    flex-wrap: nowrap;
    column-gap: 14px;
  }
  .top-bar > :is(.picker, .link, .switch) {
    flex: none;
  }
  .top-bar > .picker:has(#run, #worker) {
    flex-shrink: 1;
    min-width: 0;
  }
  .top-bar > .picker:has(#cycle) {
    flex: 1000 0 120px;
    min-width: 0;
    max-width: max-content;
  }
}
.as-recorded {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  white-space: nowrap;
}
.as-recorded.hint {
  cursor: help;
}
label.as-recorded,
.as-recorded input {
  margin: 0;
  accent-color: var(--accent);
  cursor: pointer;
}
.listing-error:not(:empty) {
  padding: 4px 20px;
}
.view-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  padding: 0 20px 0 8px;
  border-bottom: 1px solid var(--line);
}
.view-bar nav button {
  height: 36px;
  padding: 0 12px;
  color: var(--muted);
  font-weight: 500;
}
.view-bar nav button:hover {
  color: var(--text);
}
.view-bar nav [aria-current] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
.subject {
  display: flex;
  flex: 1 1 160px;
  justify-content: flex-end;
  gap: 10px;
  min-width: 0;
}
.subject > .link {
  flex: none;
}
.chip {
  display: flex;
  align-items: center;
  min-width: 0;
  height: 30px;
  padding-left: 10px;
  border-radius: 6px;
}
.chip,
select.is-set,
.select.is-set {
  background-color: var(--selected);
  color: var(--accent);
}
.chip > span {
  overflow: hidden;
  direction: rtl;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.chip button {
  display: flex;
  padding: 7px;
}
.ledger-bar {
  min-height: 41px;
  overflow-wrap: anywhere;
}
.ledger-bar h1 {
  flex: none;
  font: inherit;
  font-weight: 500;
}
.ledger-bar select {
  max-width: min(520px, 100%);
}
`;var Uc=[yc,vc,kc,Tc,xc,Vc,Cc,Rc,Sc,Pc,Lc,Ec,Nc,Mc,Ac,Oc,Fc,Ic,$c].join(`
`);function Bc(){if(M){let o=matchMedia("(prefers-color-scheme: dark)"),n=()=>document.documentElement.classList.toggle("dark",o.matches);o.onchange=n,n();return}let{body:e}=Pe.document,t=()=>{document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"))};new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()}B.requestAnimationFrame=e=>queueMicrotask(e);function Sd(){let e=document.createElement("style");e.textContent=Uc,document.head.append(e),document.title||="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),Bc(),ns(r(wc,{}),document.body.appendChild(document.createElement("main")))}M&&Sd();export{Sd as render};
